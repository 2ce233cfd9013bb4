#include "net/gatewayclient/GatewayAddress.h"
#include "net/tcp/Invite.h"
#include "net/text/PlayerText.h"
#include "tests/Namespace.h"

using namespace hrd::test;

// Whatever is read as an invite, a gateway or a short code must print as the same one, and a
// clean name must stay clean.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QString typed = QString::fromUtf8(QByteArrayView(data, qsizetype(size)));
    const ParsedInvite parsed = parseInvite(typed);
    if (parsed.invite ? parseInvite(parsed.invite->toString()).invite != parsed.invite
                      : parsed.problem.isEmpty())
        std::abort();
    const ParsedGateway read = parseGateway(typed);
    if (read.gateway ? parseGateway(read.gateway->toString()).gateway != read.gateway
                     : read.problem.isEmpty())
        std::abort();
    if (const ParsedShortCode code = parseShortCode(typed).value_or(ParsedShortCode());
        code.problem.isEmpty() && !code.code.isEmpty()
        && parseShortCode(shortCodeText(code.code.toStdString())).value_or(ParsedShortCode()).code
               != code.code)
        std::abort();
    if (const std::string name = cleanName(typed.toStdString()); cleanName(name) != name)
        std::abort();
    return 0;
}

#include "net/relay/NatsOptions.h"

#include <QRegularExpression>

namespace hrd::net {

NatsCredentials NatsCredentials::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(BEGIN NATS USER JWT-+\s+(\S+).*BEGIN USER NKEY SEED-+\s+(\S+))",
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(text);
    return {match.captured(1).toLatin1(), match.captured(2).toLatin1()};
}

} // namespace hrd::net

#include "net/gatewayclient/GatewayAddress.h"

#include "net/crypto/Base32.h"
#include "net/crypto/Hashing.h"
#include "net/gateway/GatewayMessages.h"
#include "net/tcp/PastedText.h"

#include <QObject>
#include <QRegularExpression>

namespace hrd::net {

namespace {

constexpr std::size_t fingerprintLength = 24;

ParsedGateway badGateway(const QString &cause)
{
    return {.problem = QObject::tr("That is not a gateway's address: %1.").arg(cause)};
}

} // namespace

QString GatewayAddress::toString() const
{
    return "hrdgw://" + place() + '/' + groupedCode(fingerprint);
}

QString fingerprintOf(const std::string &publicKey)
{
    return QString::fromStdString(
        codeFrom(labelledHash("hrd gateway:", publicKey).substr(0, fingerprintLength)));
}

ParsedGateway parseGateway(const QString &typed)
{
    static const QRegularExpression form(
        R"((?<![\w.-])(\[[^\]\s]*\]|[\w.-]++):(\d{1,5})/+((?:[0-9A-Z]{4}-?){5}[0-9A-Z]{4})(?!-?[0-9A-Z]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spaces(R"([\s\p{Z}])");
    if (typed.size() > maxPastedCharacters)
        return badGateway(QObject::tr("it is longer than %1 characters").arg(maxPastedCharacters));
    const QString text = repairPastedLinks(typed);
    // Chat programs and terminals wrap long lines.
    for (const QString &attempt : {text, QString(text).remove(spaces)}) {
        const QRegularExpressionMatch parts = form.match(attempt);
        if (!parts.hasMatch())
            continue;
        // An invite's address and port follow the same rules.
        const std::optional<Invite> place =
            parseInvite("hrd://" + parts.captured(1) + ':' + parts.captured(2) + '/' + drawCode())
                .invite;
        if (!place)
            return badGateway(QObject::tr("its name or its port is misspelt"));
        return {GatewayAddress{place->address, place->port, plainCode(parts.captured(3))}, {}};
    }
    if (text.trimmed().isEmpty())
        return badGateway(QObject::tr("it is empty"));
    if (parseInvite(typed).invite)
        return badGateway(QObject::tr("it is an invite to one room"));
    return badGateway(
        QObject::tr("one looks like hrdgw://ADDRESS:PORT/KEY, with a key of %1 characters")
            .arg(fingerprintLength));
}

std::optional<ParsedShortCode> parseShortCode(const QString &typed)
{
    static const QRegularExpression noise(R"([\s\p{Z}"'`<>()*|~\p{Pi}\p{Pf}„「」]|[.,!?]+\s*\z)");
    static const QRegularExpression form(R"(\A[0-9A-Z]{4,8}\z)");
    if (typed.size() > maxPastedCharacters || typed.contains('/'))
        return std::nullopt;
    const QString code = plainCode(repairPastedLinks(typed).remove(noise));
    if (!form.match(code).hasMatch())
        return std::nullopt;
    const auto mistake = [](const QString &cause) {
        return ParsedShortCode{
            {}, QObject::tr("That is not an invite or a short code: %1.").arg(cause)};
    };
    if (std::size_t(code.size()) != gateway::shortCodeLength)
        return mistake(QObject::tr("a short code has %1 characters, and this has %2")
                           .arg(gateway::shortCodeLength)
                           .arg(code.size()));
    if (code.contains('U'))
        return mistake(QObject::tr("a code never holds \"%1\"").arg('U'));
    return ParsedShortCode{code, {}};
}

QString shortCodeText(const std::string &code)
{
    // It comes from the gateway, and goes on a screen.
    const std::optional<ParsedShortCode> parsed = parseShortCode(QString::fromStdString(code));
    return parsed ? groupedCode(parsed->code, gateway::shortCodeLength / 2) : QString();
}

} // namespace hrd::net

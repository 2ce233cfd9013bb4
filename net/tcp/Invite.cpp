#include "net/tcp/Invite.h"

#include "net/crypto/Base32.h"
#include "net/crypto/Hashing.h"
#include "net/tcp/PastedText.h"

#include <QObject>
#include <QRegularExpression>
#include <QUrl>

namespace hrd::net {

namespace {

constexpr qsizetype codeLength = 16;

ParsedInvite badInvite(const QString &cause)
{
    return {.problem = QObject::tr("That is not an invite: %1.").arg(cause)};
}

ParsedInvite withCode(Invite invite, const QString &typed)
{
    invite.code = plainCode(typed);
    for (const QChar letter : std::as_const(invite.code)) {
        if (!QLatin1String(QByteArrayView(codeAlphabet)).contains(letter))
            return badInvite(QObject::tr("a code never holds \"%1\"").arg(letter));
    }
    if (invite.code.size() != codeLength)
        return badInvite(QObject::tr("its code has %1 characters instead of %2")
                             .arg(invite.code.size())
                             .arg(codeLength));
    return {invite, {}};
}

/// Reads an invite that has no words around it.
ParsedInvite bareInvite(const QString &typed)
{
    // Chat programs wrap lines, and people add quotes, emphasis and full stops.
    static const QRegularExpression noise(
        R"(\A[\s\p{Z}"'`<(*|~\p{Pi}\p{Pf}„「]+|[\s\p{Z}"'`>).,!?*|~\p{Pi}\p{Pf}」]+\z|[\s\p{Z}])");
    static const QRegularExpression form(
        R"(\A(?:([a-z]+)://)?(\[[^\]]*\]|[^/:]*)(?::([^/]*))?(?:/(.*))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString(typed).remove(noise);
    if (text.isEmpty())
        return badInvite(QObject::tr("it is empty"));
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch() || (parts.hasCaptured(1) && parts.captured(1).toLower() != "hrd"))
        return badInvite(QObject::tr("one looks like hrd://ADDRESS:PORT/CODE"));
    if (parts.captured(4).isEmpty())
        return badInvite(
            QObject::tr("one looks like hrd://ADDRESS:PORT/CODE, and this has no code"));

    QUrl url;
    url.setHost(parts.captured(2), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        return badInvite(QObject::tr(
            "its address is missing or misspelt (an IPv6 address goes in square brackets)"));
    const quint16 port = parts.hasCaptured(3) ? parts.captured(3).toUShort() : defaultPort;
    if (port == 0)
        return badInvite(QObject::tr("its port must be a number from 1 to 65535"));
    return withCode({url.host(), port, {}}, parts.captured(4));
}

} // namespace

QString Invite::place() const
{
    return (address.contains(':') ? '[' + address + ']' : address) + ':' + QString::number(port);
}

QString Invite::toString() const
{
    return "hrd://" + place() + '/' + groupedCode(code);
}

QString plainCode(QString typed)
{
    static const QRegularExpression separators(R"([\p{Pd}\x{2212}_/])");
    return typed.remove(separators).toUpper().replace('O', '0').replace('I', '1').replace('L', '1');
}

QString groupedCode(const QString &code, qsizetype groupLength)
{
    QStringList groups;
    for (qsizetype start = 0; start < code.size(); start += groupLength)
        groups.append(code.mid(start, groupLength));
    return groups.join('-');
}

ParsedInvite parseInvite(const QString &typed)
{
    // Among other words, an invite is known by its scheme or by an IPv4 address.
    static const QRegularExpression whole(
        R"((?:hrd://[^\s/]*|(?<![\w.:/-])(?<!\d\s)\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)/+)"
        R"((?:[0-9A-Z]{4}-?){3}[0-9A-Z]{4}(?!-?[0-9A-Z]))",
        QRegularExpression::CaseInsensitiveOption);
    if (typed.size() > maxPastedCharacters)
        return badInvite(QObject::tr("it is longer than %1 characters").arg(maxPastedCharacters));

    const QString text = repairPastedLinks(typed);
    std::optional<ParsedInvite> found;
    for (const QRegularExpressionMatch &match : whole.globalMatch(text)) {
        const ParsedInvite parsed = bareInvite(match.captured());
        if (found && found->invite != parsed.invite)
            return {.problem = QObject::tr(
                        "That holds more than one invite. Paste only the one that you want.")};
        found = parsed;
    }
    if (found)
        return *found;
    if (text.contains("hrdgw:", Qt::CaseInsensitive))
        return badInvite(QObject::tr("it is a gateway's address"));
    // One that is wrapped, spaced out or mistyped has no clear end, so it runs to that of the text.
    return bareInvite(
        text.mid(std::max<qsizetype>(text.indexOf("hrd://", 0, Qt::CaseInsensitive), 0)));
}

QString drawCode()
{
    return QString::fromStdString(codeFrom(randomBytes(codeLength)));
}

} // namespace hrd::net

#include "net/tcp/PastedText.h"

#include <QRegularExpression>

namespace hrd::net {

namespace {

/// Replaces each match with what `decode` makes of its first group.
QString decodeMatches(const QString &text, const QRegularExpression &pattern, auto decode)
{
    QString decoded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        decoded += text.sliced(copied, match.capturedStart() - copied) + decode(match.captured(1));
        copied = match.capturedEnd();
    }
    return decoded + text.sliced(copied);
}

QString withoutEscapes(QString text)
{
    // The zone of an IPv6 address, as in [fe80::1%eth0], is not a percent escape.
    static const QRegularExpression percents(
        R"(\[[0-9a-f]*:[0-9a-f:]*%[\w.-]*\](*SKIP)(*FAIL)|((?:%[0-9a-f]{2})+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression entity(R"(&#(\d{2,4}|[xX][0-9a-fA-F]{2,4});)");
    static const QRegularExpression backslashed(R"(\\(?=[-./:_\[\]]))");

    // A link that passes through a redirect is escaped a second time.
    for (int pass = 0; pass < 2; ++pass) {
        text = decodeMatches(text, percents, [](const QString &run) {
            return QString::fromUtf8(QByteArray::fromPercentEncoding(run.toLatin1()));
        });
    }
    text = decodeMatches(text, entity, [](const QString &number) {
        return QChar(number.front().isDigit() ? number.toUShort()
                                              : number.mid(1).toUShort(nullptr, 16));
    });
    return text.remove(backslashed);
}

QChar asciiFor(QChar character)
{
    // U+30FC is what a Japanese keyboard types for a hyphen.
    static const QString lookalikes =
        QStringLiteral("\u3002\u2236\uA789\u2044\u2215\\\u2212\u30FC");
    static const QString ascii = QStringLiteral(".::///--");
    if (const qsizetype index = lookalikes.indexOf(character); index >= 0)
        return ascii.at(index);
    if (character.category() == QChar::Punctuation_Dash)
        return '-';
    return character.isDigit() ? QChar('0' + character.digitValue()) : character;
}

} // namespace

QString repairPastedLinks(const QString &pasted)
{
    static const QRegularExpression invisible(R"(\p{Cf})");
    // An address bar turns hrd://host into http://hrd//host.
    static const QRegularExpression ownScheme(R"((?:https?://)?(?<![a-z0-9.-])hrd(?::/+|//))",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression webScheme("https?:/+",
                                              QRegularExpression::CaseInsensitiveOption);

    QString text =
        withoutEscapes(pasted).normalized(QString::NormalizationForm_KC).remove(invisible);
    for (QChar &character : text)
        character = asciiFor(character);
    text.replace(ownScheme, "hrd://");
    // If the text already has an hrd:// invite, its web links are left alone.
    return text.contains("hrd://", Qt::CaseInsensitive) ? text : text.replace(webScheme, "hrd://");
}

} // namespace hrd::net

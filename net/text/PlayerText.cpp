#include "net/text/PlayerText.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace hrd::net {

namespace {

constexpr qsizetype maxNameBytes = 600;
constexpr qsizetype maxChatBytes = 2000;

/// Format characters, variation selectors, and the blanks that Unicode files under letters and
/// symbols.
const QRegularExpression &invisibles()
{
    static const QRegularExpression pattern(
        R"([\p{Cf}\p{Z}\x{34F}\x{115F}\x{1160}\x{17B4}\x{17B5}\x{2800}\x{3164}\x{FFA0}\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}])");
    return pattern;
}

QString cleaned(const std::string &typed, int maxCharacters, qsizetype maxBytes)
{
    static const QRegularExpression disruptive(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{61C}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FEFF}])");
    const QString text = QString::fromStdString(typed).remove(disruptive).simplified();

    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    for (int count = 0; count < maxCharacters && characters.toNextBoundary() > 0; ++count) {
        if (text.first(characters.position()).toUtf8().size() > maxBytes)
            break;
        end = characters.position();
    }
    const QString kept = text.first(end).trimmed();
    return QString(kept).remove(invisibles()).isEmpty() ? QString() : kept;
}

/// Screens show names in capitals, where these Greek and Cyrillic letters pass for Latin ones.
QString lookOf(const std::string &name)
{
    static const QString lookalikes = QStringLiteral("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТУХЅІЈ01|");
    static const QString latin = QStringLiteral("ABEZHIKMNOPTYXABEKMHOPCTYXSIJOII");
    QString look = QString::fromStdString(name)
                       .remove(invisibles())
                       .normalized(QString::NormalizationForm_KC)
                       .toUpper();
    for (QChar &letter : look) {
        if (const qsizetype index = lookalikes.indexOf(letter); index >= 0)
            letter = latin.at(index);
    }
    // A lower-case L and a capital I look the same in the text font.
    return look.replace('L', 'I');
}

} // namespace

std::string cleanText(const std::string &typed, int maxCharacters, std::size_t maxBytes)
{
    return cleaned(typed, maxCharacters, qsizetype(maxBytes)).toStdString();
}

std::string cleanName(const std::string &typed)
{
    const QString name = cleaned(typed, maxNameLength, maxNameBytes);
    return name.isEmpty() ? "Player" : name.toStdString();
}

std::string cleanChat(const std::string &typed)
{
    return cleaned(typed, maxChatLength, maxChatBytes).toStdString();
}

std::string distinctName(const std::string &typed, const std::vector<std::string> &taken)
{
    const std::string wanted = cleanName(typed);
    std::string name = wanted;
    const auto isTaken = [&] { return std::ranges::count(taken, lookOf(name), lookOf) > 0; };
    for (int number = 2; isTaken(); ++number) {
        const std::string suffix = ' ' + std::to_string(number);
        name = cleaned(wanted, maxNameLength - int(suffix.size()), maxNameBytes).toStdString()
               + suffix;
    }
    return name;
}

} // namespace hrd::net

#include "app/views/Words.h"
#include "app/words/Names.h"

#include "app/words/FeedWords.h"
#include "game/core/ShortNumber.h"

#include <QLocale>

#include <cmath>

namespace hrd::app {

namespace {

template <typename Enum>
QString wordFor(Enum value, const QStringList &words)
{
    return words.at(qsizetype(value));
}

} // namespace

QString Words::of(Difficulty difficulty)
{
    return wordFor(difficulty, {tr("ROOKIE"), tr("PRO"), tr("LEGEND")});
}

QString Words::of(Rarity rarity)
{
    return wordFor(rarity, {tr("COMMON"), tr("UNCOMMON"), tr("RARE"), tr("LEGENDARY")});
}

QString Words::of(PitchKind kind)
{
    return wordFor(kind, {tr("Fastball"), tr("Sinker"), tr("Slider"), tr("Changeup"),
                          tr("Curveball"), tr("Knuckleball"), tr("Eephus")});
}

QString Words::of(Zone zone)
{
    return wordFor(zone, {tr("MISS"), tr("SOUR"), tr("NICE"), tr("PERFECT")});
}

QString Words::of(Verdict verdict)
{
    return verdictWords(verdict);
}

QString Words::of(Lane lane)
{
    return wordFor(lane, {tr("LEFT"), tr("CENTRE"), tr("RIGHT")});
}

QString Words::of(Refusal refusal)
{
    return wordFor(refusal, {{},
                             tr("Not now"),
                             tr("Not enough coins"),
                             tr("Sell an item first"),
                             tr("Not for sale"),
                             tr("No more gifts in this shop"),
                             tr("Your hand is full"),
                             tr("Choose a card"),
                             tr("It would change nothing"),
                             tr("One swap each in a shop"),
                             tr("It cannot be swapped")});
}

QString Words::number(Points value)
{
    if (const std::optional<std::string> brief = shortNumber(double(value)))
        return text(*brief);
    // The C locale groups no digits, and a score is hard to read without.
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qlonglong(value));
}

QString Words::mult(double value)
{
    if (std::abs(value) >= 1000)
        return number(Points(value));
    return QString::number(std::round(100 * value) / 100);
}

QString Words::names(const RoomState &room, const std::vector<PlayerId> &players, PlayerId reader)
{
    QStringList names;
    for (const PlayerId player : players) {
        if (player == reader)
            names.prepend(tr("you"));
        else if (const Seat *seat = room.seat(player))
            names << isolatedName(seat->name);
    }
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 & %2").arg(names.join(tr(", ")), last);
}

} // namespace hrd::app

#include "app/views/Words.h"
#include "app/words/Names.h"

#include "app/words/FeedWords.h"

#include <QLocale>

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
    return wordFor(rarity, {tr("COMMON"), tr("UNCOMMON"), tr("RARE")});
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
                             tr("No more gifts in this shop")});
}

QString Words::number(int value)
{
    // The C locale groups no digits, and a score is hard to read without.
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(value);
}

QString Words::names(const RoomState &room, const std::vector<PlayerId> &players)
{
    QStringList names;
    for (const PlayerId player : players) {
        if (const Seat *seat = room.seat(player))
            names << isolatedName(seat->name);
    }
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 & %2").arg(names.join(tr(", ")), last);
}

} // namespace hrd::app

#include "app/views/ClubhouseView.h"

#include "app/views/Words.h"
#include "game/run/Hitting.h"

#include <QFile>

#include <algorithm>

namespace hrd::app {

namespace {

UnlockCard wareOf(const Profile &profile, const auto &definition)
{
    const bool owned = profile.owns(definition);
    return {.wareId = text(definition.id),
            .name = contentText(definition.name),
            .text = contentText(definition.text),
            .cost = definition.unlockCost,
            .owned = owned,
            .shortBy = owned ? 0 : std::max(0, definition.unlockCost - profile.metaPoints)};
}

UnlockCard batterWare(const Content &content, const Profile &profile, const Batter &batter)
{
    UnlockCard ware = wareOf(profile, batter);
    ware.kind = batter.side == Side::Left ? Words::tr("BATS LEFT") : Words::tr("BATS RIGHT");
    ware.inUse = entrantOf(content, profile, {}, false).batterId == batter.id;
    ware.batter = batterCard(content, profile, batter);
    ware.bonusPercent = 100 * levelBonus(content, ware.batter.level);
    ware.topBonusPercent = 100 * levelBonus(content, content.tuning.levels.cap);
    ware.kit = viewsOf(batter.kit, [&](const std::string &id) { return itemCard(content, {id}); });
    return ware;
}

QVariantList itemWares(const Content &content, const Profile &profile)
{
    std::vector<const Item *> locked;
    for (const Item &item : content.items) {
        if (item.unlockCost > 0)
            locked.push_back(&item);
    }
    std::ranges::stable_sort(locked, {}, &Item::unlockCost);
    return viewsOf(locked, [&](const Item *item) {
        UnlockCard ware = wareOf(profile, *item);
        ware.item = itemCard(content, {item->id});
        ware.kind = ware.item.kindName.isEmpty()
                        ? ware.item.rarityName
                        : Words::tr("%1 · %2").arg(ware.item.rarityName, ware.item.kindName);
        return ware;
    });
}

/// Content may pair a slot with a style that has no picture of its own.
QString pictureOf(const Cosmetic &cosmetic)
{
    constexpr std::array slotNames{"cap", "colours", "bat", "trail"};
    constexpr std::array styleNames{"plain",   "backwards", "cowboy",   "propeller",
                                    "stripes", "flames",    "sparkles", "rainbow"};
    const QString stem = QString("cosmetics/%1-").arg(slotNames.at(std::size_t(cosmetic.slot)));
    const QString styled = stem + styleNames.at(std::size_t(cosmetic.style));
    return QFile::exists(":/art/" + styled + ".svg") ? styled : stem + styleNames.front();
}

UnlockCard cosmeticWare(const Profile &profile, const Cosmetic &cosmetic)
{
    const QStringList kinds{Words::tr("CAP"), Words::tr("COLOURS"), Words::tr("BAT FINISH"),
                            Words::tr("TRAIL")};
    UnlockCard ware = wareOf(profile, cosmetic);
    ware.kind = kinds.at(qsizetype(cosmetic.slot));
    ware.inUse = std::ranges::count(profile.cosmetics, cosmetic.id) > 0;
    ware.picture = pictureOf(cosmetic);
    ware.colour = colourOf(cosmetic.colour);
    ware.accent = colourOf(cosmetic.accent);
    return ware;
}

ParkRecordsCard recordsIn(const Content &content, const Profile &profile, const Park &park)
{
    constexpr std::array difficulties{Difficulty::Rookie, Difficulty::Pro, Difficulty::Legend};
    return {parkCard(content, profile, park), viewsOf(difficulties, [&](Difficulty difficulty) {
                const MapRecord *record = profile.record(park.id, difficulty);
                return RecordCard{Words::of(difficulty),
                                  isOpen(content, profile, park.id, difficulty),
                                  record && record->won, record ? double(record->bestScore) : 0};
            })};
}

RankCard rankOf(const Content &content, const Profile &profile, const LeaderboardRow &row)
{
    const Park *park = find(content.parks, row.parkId);
    return {.name = text(row.name),
            .batter = batterCard(content, profile, findOrFirst(content.batters, row.batterId)),
            .park = contentText(park ? park->name : row.parkId),
            .difficulty = Words::of(row.difficulty),
            .seed = QString::number(row.seed),
            .score = double(row.score),
            .inningsCleared = row.inningsCleared,
            .won = row.won()};
}

} // namespace

ClubhouseView clubhouseView(const Content &content, const Profile &profile)
{
    return {.batters =
                viewsOf(content.batters,
                        [&](const Batter &batter) { return batterWare(content, profile, batter); }),
            .items = itemWares(content, profile),
            .cosmetics =
                viewsOf(content.cosmetics,
                        [&](const Cosmetic &cosmetic) { return cosmeticWare(profile, cosmetic); }),
            .parks = viewsOf(content.parks,
                             [&](const Park &park) { return recordsIn(content, profile, park); }),
            .leaderboard =
                viewsOf(profile.leaderboard,
                        [&](const LeaderboardRow &row) { return rankOf(content, profile, row); }),
            .runs = profile.runs,
            .wins = profile.wins,
            .homeRuns = profile.homeRuns,
            .longestFt = profile.longestFt};
}

} // namespace hrd::app

#pragma once

#include "app/views/Cards.h"

namespace hrd::app {

/// Something that meta points buy. One of `batter`, `item` and `picture` is filled in.
struct UnlockCard
{
    HRD_VIEW(UnlockCard, unlockCard)
    HRD_FIELD(QString, wareId)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    /// Such as "CAP", "RARE" or "BATS LEFT".
    HRD_FIELD(QString, kind)
    HRD_FIELD(int, cost)
    HRD_FIELD(bool, owned)
    /// Picked to bat, or worn.
    HRD_FIELD(bool, inUse)
    /// The meta points that are still missing for it.
    HRD_FIELD(int, shortBy)

    HRD_FIELD(hrd::app::BatterCard, batter)
    /// The bat speed that the batter's level adds, and that the top level would.
    HRD_FIELD(double, bonusPercent)
    HRD_FIELD(double, topBonusPercent)
    HRD_FIELD(QVariantList, kit)

    HRD_FIELD(hrd::app::ItemCard, item)

    HRD_FIELD(QString, picture)
    HRD_FIELD(QColor, colour)
    HRD_FIELD(QColor, accent)
};

/// The player's record in one park on one difficulty.
struct RecordCard
{
    HRD_VIEW(RecordCard, recordCard)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(bool, open)
    HRD_FIELD(bool, won)
    HRD_FIELD(double, bestScore)
};

/// A park, with the player's record on each difficulty.
struct ParkRecordsCard
{
    HRD_VIEW(ParkRecordsCard, parkRecordsCard)
    HRD_FIELD(hrd::app::ParkCard, park)
    /// From Rookie up.
    HRD_FIELD(QVariantList, records)
};

/// One row of the leaderboard.
struct RankCard
{
    HRD_VIEW(RankCard, rankCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(hrd::app::BatterCard, batter)
    HRD_FIELD(QString, park)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(QString, seed)
    HRD_FIELD(double, score)
    HRD_FIELD(int, inningsCleared)
    HRD_FIELD(bool, won)
};

/// What the CLUBHOUSE shows: unlocks, records, the leaderboard and career totals.
struct ClubhouseView
{
    HRD_VIEW(ClubhouseView, clubhouseView)
    HRD_FIELD(QVariantList, batters)
    /// Those that a shop offers only once they are unlocked, the cheapest first.
    HRD_FIELD(QVariantList, items)
    HRD_FIELD(QVariantList, cosmetics)
    HRD_FIELD(QVariantList, parks)
    HRD_FIELD(QVariantList, leaderboard)
    HRD_FIELD(int, runs)
    HRD_FIELD(int, wins)
    HRD_FIELD(int, homeRuns)
    HRD_FIELD(int, longestFt)
};

[[nodiscard]] ClubhouseView clubhouseView(const Content &content, const Profile &profile);

} // namespace hrd::app

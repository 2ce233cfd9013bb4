#pragma once

#include "app/views/Cards.h"
#include "game/run/Rewards.h"

#include <QPointF>

namespace hrd::app {

/// One player's row of the results.
struct BoxScoreCard
{
    HRD_VIEW(BoxScoreCard, boxScoreCard)
    HRD_FIELD(hrd::app::PlayerCard, player)
    HRD_FIELD(QString, honour)
    HRD_FIELD(double, points)
    HRD_FIELD(int, homeRuns)
    HRD_FIELD(int, singles)
    HRD_FIELD(int, longestFt)
    HRD_FIELD(int, perfects)
    HRD_FIELD(int, catches)
};

/// A ball on the spray chart.
struct SprayCard
{
    HRD_VIEW(SprayCard, sprayCard)
    /// Toward first base, and toward centre field.
    HRD_FIELD(QPointF, feet)
    HRD_FIELD(int, slot)
    HRD_FIELD(bool, homeRun)
};

/// What the run paid this player.
struct AwardCard
{
    HRD_VIEW(AwardCard, awardCard)
    HRD_FIELD(bool, paid)
    HRD_FIELD(int, metaPoints)
    HRD_FIELD(int, xp)
    /// The batter who was played, after this run's XP and before it.
    HRD_FIELD(hrd::app::BatterCard, batter)
    HRD_FIELD(hrd::app::BatterCard, batterBefore)
    /// Opened parks, a new best, a place on the leaderboard.
    HRD_FIELD(QStringList, news)
    /// The FeatCards of the feats earned.
    HRD_FIELD(QVariantList, feats)
    /// If it was the day's first try at a daily run, the lines to paste to friends.
    HRD_FIELD(QString, share)
};

/// The play that scored the most.
struct BestPlayCard
{
    HRD_VIEW(BestPlayCard, bestPlayCard)
    HRD_FIELD(hrd::app::PlayerCard, batter)
    /// 0 if nothing has scored.
    HRD_FIELD(int, inning)
    HRD_FIELD(double, points)
    HRD_FIELD(int, feet)
    HRD_FIELD(double, mult)
};

/// The screen at the end of a run.
struct ResultsView
{
    HRD_VIEW(ResultsView, resultsView)
    /// BoxCards. There are more than four if someone batted, left and was replaced.
    HRD_FIELD(QVariantList, players)
    HRD_FIELD(QVariantList, spray)
    /// From the left foul pole to the right, as points in feet.
    HRD_FIELD(QVariantList, wall)
    HRD_FIELD(int, homeRuns)
    HRD_FIELD(int, longestFt)
    HRD_FIELD(int, catches)
    HRD_FIELD(hrd::app::BestPlayCard, bestPlay)
    /// The park, the kind of run and the seed.
    HRD_FIELD(QString, setting)
    /// If these are the results of extra innings, the last inning played. Otherwise 0.
    HRD_FIELD(int, reachedInning)
    /// Someone has asked for extra innings, so the room no longer returns to its lobby.
    HRD_FIELD(bool, playingOn)
    HRD_FIELD(hrd::app::AwardCard, award)
};

[[nodiscard]] ResultsView resultsView(const ViewContext &view, const std::optional<Award> &award);

} // namespace hrd::app

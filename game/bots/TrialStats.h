#pragma once

#include "game/bots/Simulation.h"

#include <array>
#include <map>

namespace hrd::game {

/// What became of one dare.
struct DareStats
{
    int offered = 0;
    int taken = 0;
    int won = 0;
};

/// The statistics of a trial's runs. A median is absent if there was nothing to measure.
struct TrialStats
{
    int runs = 0;
    double winRate = 0;
    /// The share of all runs that cleared each inning.
    std::array<double, standardInnings> cleared{};
    std::optional<double> medianWonRunMinutes;
    std::optional<double> medianTurnSeconds;
    std::optional<double> medianHomeRunFt;
    int longestFt = 0;
    /// What each player is paid, over won and lost runs alike.
    double metaPointsPerHour = 0;
    /// For each item and bat, the share of players who ended a won run with it.
    std::map<std::string, double> heldByWinners;
    /// The largest of those shares, bats aside.
    double mostHeldShare = 0;
    /// The share of won runs in which one play was worth the last inning's goal.
    double explosiveShare = 0;
    /// The share of innings in which every player saw a pitch, if only in an encore.
    double allBatShare = 0;
    /// The share of runs in which nobody had under 15% of the pitches.
    double evenRunShare = 0;
    /// The share of waits between a player's turns in one inning that were under 90 s.
    double shortWaitShare = 0;
    std::map<std::string, DareStats> dares;
    /// For each work, the share of runs that built it.
    std::map<std::string, double> works;
    /// For each feat, the hours of such runs that the first seat would need to earn it. It is
    /// absent if they came no nearer to it.
    std::map<std::string, double> featHours;
    /// The length of a run, won or lost.
    double meanRunHours = 0;
    /// The innings cleared in all, by the teams that played extra innings.
    std::optional<double> medianWithExtraInnings;
    int mostWithExtraInnings = 0;
};

/// Plays all of a trial's runs, on every core, and calls `onRun` after each with the number done so
/// far.
[[nodiscard]] TrialStats simulate(const Content &content, const Trial &trial,
                                  const std::function<void(int)> &onRun = {});

} // namespace hrd::game

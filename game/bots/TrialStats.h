#pragma once

#include "game/bots/Simulation.h"

#include <array>
#include <map>

namespace hrd::game {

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
};

/// Plays all of a trial's runs, on every core, and calls `onRun` after each with the number done so
/// far.
[[nodiscard]] TrialStats simulate(const Content &content, const Trial &trial,
                                  const std::function<void(int)> &onRun = {});

} // namespace hrd::game

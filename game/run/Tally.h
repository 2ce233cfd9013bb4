#pragma once

#include "game/run/Grounds.h"

#include <span>

namespace hrd::game {

/// What a tally counts, besides perks.
struct HomeRun
{
    const AtBatResult &result;
    const Grounds &grounds;
    /// The card that gets the credit for the ball's fragments.
    const Card *splitter = nullptr;
    int runners = 0;
    /// How many items the batter holds.
    int items = 0;
    /// The batter's catch has improved the ball.
    bool caughtBall = false;
};

/// What a home run scores.
struct Tally
{
    Mult mult;
    Points points = 0;
};

/// Points = feet × mult, rounded down: first what adds feet, then what adds to the mult, then what
/// multiplies it, and last the runners. Each step that changes a total is added to `steps`, if
/// given.
[[nodiscard]] Tally countHomeRun(const Tuning &tuning, const HomeRun &homeRun,
                                 std::span<const Firing> firings, std::vector<TallyStep> *steps);

/// What the runners on base multiply a home run's mult by, as the last step of its tally.
[[nodiscard]] double runnerFactor(const Tuning &tuning, const HomeRun &homeRun,
                                  std::span<const Firing> firings);

} // namespace hrd::game

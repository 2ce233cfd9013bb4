#pragma once

#include "game/run/Perks.h"

namespace hrd::game {

/// No inning's score passes this, so that a run's total fits an int.
inline constexpr int maxScore = 200'000'000;

/// How a home run was counted, and what it scores.
struct Tally
{
    std::vector<TallyStep> steps;
    int points = 0;
};

/// Points = feet × mult, rounded down: first what adds feet, then what adds to the mult, then what
/// multiplies it, and last the runners.
[[nodiscard]] Tally countHomeRun(const Tuning &tuning, const Perks &perks, const Facts &facts,
                                 const Target *target);

/// What the runners on base multiply a home run's mult by, as the last step of its tally.
[[nodiscard]] double runnerFactor(const Tuning &tuning, const Perks &perks, const Facts &facts);

} // namespace hrd::game

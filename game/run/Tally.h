#pragma once

#include "game/run/Perks.h"

namespace hrd::game {

/// No inning's score passes this, so that a run's total fits an int.
inline constexpr int maxScore = 200'000'000;

struct Tally
{
    std::vector<TallyStep> steps;
    int points = 0;
};

/// Points = feet × mult, rounded down: first what adds feet, then what adds to the mult, then what
/// multiplies it, and last the runners.
[[nodiscard]] Tally countHomeRun(const Tuning &tuning, const Perks &perks, const Facts &facts,
                                 const Target *target);

} // namespace hrd::game

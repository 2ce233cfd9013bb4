#pragma once

#include "game/bots/Approach.h"
#include "game/bots/Build.h"
#include "game/bots/Carry.h"
#include "game/bots/InputErrors.h"

namespace hrd::game {

/// The batter, the park and the bot's errors: the fixed inputs of expectHitting().
struct Matchup
{
    Matchup(const Content &content, const RunState &run, const Player &player, InputErrors hands);

    const Tuning &tuning;
    const Park &park;
    const Batter &batter;
    /// Scaled by the difficulty and by ASSIST, as if the windows and zones were Rookie's.
    InputErrors errors;
    CarryEstimator carry;
    /// Where a pulled ball, one to centre and a pushed one meet the wall.
    std::array<WallPost, 3> walls;
};

/// The chances of one swing. What is left over is an out.
struct Chances
{
    double safe = 0;
    double strike = 0;
};

/// How a bot expects its charged swings and its slaps to end.
struct HittingEstimate
{
    Chances charge;
    Chances slap;
    /// What the park's targets add to a home run, on average.
    double targetFeet = 0;
    double targetMult = 0;
};

/// Estimates how swings will end, and writes the expected facts of the home runs into `odds`.
[[nodiscard]] HittingEstimate expectHitting(const Matchup &matchup, const Build &build,
                                            const Approach &approach, FactOdds &odds);

/// The Approach::pushDeg that lands a ball at that bearing.
[[nodiscard]] double pushToward(double bearingDeg, Side side);

} // namespace hrd::game

#pragma once

#include "game/run/RunState.h"

namespace hrd::game {

/// All of a run that a play reads or changes, besides the players' cards.
struct Situation
{
    int inning = 1;
    bool boss = false;
    Points score = 0;
    Points goal = 1;
    int pool = 0;
    int outsLeft = 0;
    int strikes = 0;
    int bucket = 0;
    int runners = 0;
    int inheritedRunners = 0;
    int streak = 0;
    int turnHomeRuns = 0;
    /// Without the one in flight.
    int turnPitches = 0;
    int inningHomeRuns = 0;
    int previousBatterHomeRuns = 0;
    int teammates = 0;
    Hundredths lastHitBearingDeg;
    bool secondLife = false;
    bool assist = false;
    InningMemory memory;
    /// The balls in a fresh bucket, before perks. At 0 it is tuning.json's `bucket`.
    int fullBucket = 0;
    bool operator==(const Situation &) const = default;
};

[[nodiscard]] Situation situationOf(const RunState &run);

} // namespace hrd::game

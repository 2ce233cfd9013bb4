#pragma once

#include "game/run/AtBatEvents.h"

// What a run remembers of its plays.
namespace hrd::game {

/// A fair ball, for the spray chart.
struct Hit
{
    PlayerId batter = nobody;
    int inning = 1;
    Outcome outcome = Outcome::Out;
    int distanceFt = 0;
    Hundredths bearingDeg;
    bool operator==(const Hit &) const = default;
};

/// The spray chart keeps this many of the latest.
inline constexpr std::size_t maxHits = 700;

/// The play that has scored the most in a run.
struct BestPlay
{
    PlayerId batter = nobody;
    int inning = 1;
    Points points = 0;
    int distanceFt = 0;
    /// Where its tally ended.
    int feet = 0;
    Mult mult;
    bool operator==(const BestPlay &) const = default;
};

} // namespace hrd::game

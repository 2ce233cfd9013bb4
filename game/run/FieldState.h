#pragma once

#include "game/core/Capped.h"
#include "game/physics/Contact.h"
#include "game/run/Player.h"

// What the cards of a run have done to the park, and what they remember of an inning.
namespace hrd::game {

/// A robber takes home runs within this many degrees of centre field.
inline constexpr double robbedWithinDeg = 20;
inline constexpr double plantedWidthDeg = 10;
inline constexpr std::size_t maxPlanted = 8;
inline constexpr std::size_t maxBuiltTargets = 16;

/// A target that a play has put in the stands until the inning ends, or a work for the whole run.
struct PlantedTarget
{
    Hundredths bearingDeg;
    Hundredths addMult;
    bool operator==(const PlantedTarget &) const = default;
};

/// The field as it stands for the next pitch. The rules read it from here, and so does the stage.
struct FieldState
{
    WallShift wall;
    /// A fair ball that reaches this height is out. 0 is no roof.
    int roofFt = 0;
    /// A home run to one of these is out.
    std::vector<Lane> closed;
    /// A fielder catches what lands less than this far beyond the wall. 0 is no such fielder.
    int robFt = 0;
    /// A line is drawn at this distance. 0 is none.
    int markFt = 0;
    /// Multiplies the width of every target.
    Hundredths targetWidth{100};
    /// The batter stands on the other side of the plate.
    bool switched = false;
    /// The ids of the batter's items that are switched off.
    std::vector<std::string> off;
    /// The boss's rule does not hold, since they have tired or a card says so.
    bool bossOff = false;
    /// The targets of the team's ballpark works.
    std::vector<PlantedTarget> built;
    bool operator==(const FieldState &) const = default;
};

[[nodiscard]] inline Side sideAtThePlate(const Batter &batter, const FieldState &field)
{
    return (batter.side == Side::Right) != field.switched ? Side::Right : Side::Left;
}

/// What perks can ask about the earlier plays of an inning.
struct InningMemory
{
    int lastHomeRunFt = 0;
    /// Its tally alone, so that a home run that is scored again is not scored a third time.
    Points lastHomeRunPoints = 0;
    /// The longest home run since the last single.
    int markFt = 0;
    /// Where the last ball went that was hit fair with a charge.
    std::optional<Lane> lastLane;
    /// Of the last charged swing.
    std::optional<Aim> lastAim;
    /// The id of the last ball from a bag.
    std::string lastBall;
    int turnTakes = 0;
    /// The streak that a passed turn hands to the next batter.
    int passedStreak = 0;
    /// How often perks have given an out back or passed a turn.
    int reprieves = 0;
    std::vector<PlantedTarget> planted;
    /// The players who have been paid for a perfect bucket.
    std::vector<PlayerId> perfectBuckets;
    /// The most outs that were gone when a perk gave one back. A tired boss stays tired by it.
    int mostOutsGone = 0;
    bool operator==(const InningMemory &) const = default;
};

} // namespace hrd::game

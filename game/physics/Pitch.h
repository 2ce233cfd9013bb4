#pragma once

#include "game/content/Definitions.h"
#include "game/core/Units.h"

#include <glm/vec3.hpp>

#include <string>
#include <vector>

namespace hrd::game {

/// Where a ball crosses the plate: `x` on the scale of the batter's position, `z` from the knees
/// (−1) to the letters (1).
struct PlateSpot
{
    Thousandths x;
    Thousandths z;
    bool operator==(const PlateSpot &) const = default;
};

/// How much room for error a pitch leaves this batter. All are full widths.
struct Leeway
{
    Millis chargeWindow{};
    Millis slapWindow{};
    /// In bat lengths.
    Thousandths perfectZone;
    Thousandths niceZone;
    Thousandths singleZone;
    /// Above 0, a charge never fades, and each second that it is held beyond full narrows the
    /// window: see chargeWindowAfter().
    Hundredths overcharge;
    bool operator==(const Leeway &) const = default;
};

/// One pitch, fully worked out for the batter who faces it.
struct Pitch
{
    PitchKind kind = PitchKind::Fastball;
    Side arm = Side::Right;
    /// The ids of the park's ball and the boss's, where this pitch carries them.
    std::string effect;
    std::string bossEffect;
    /// How far it sets off to one side, in degrees, before it loops back.
    Hundredths arcAngle;
    std::vector<PlateSpot> decoys;
    PlateSpot spot;
    int speedMph = 0;
    int breakSideIn = 0;
    int breakUpIn = 0;
    /// From the release to the plate.
    Millis travel{};
    /// The wind-up gives this pitch away.
    bool tell = false;
    Leeway leeway;
    /// The id of the ball from the batter's bag. Empty for a plain one.
    std::string bagBall;
    /// The ring that shows where and when it will arrive is not drawn.
    bool noRing = false;
    /// The ball cannot be seen for the second half of its way.
    bool fades = false;
    bool operator==(const Pitch &) const = default;
};

/// From the start of the wind-up to the ball crossing the plate.
[[nodiscard]] Millis arrivalOf(const Pitch &pitch);

/// Where a ball bound for `spot` is: at `progress` 0 it leaves the hand, at 1 it crosses the plate,
/// and beyond that it flies on.
[[nodiscard]] glm::dvec3 pitchPosition(const Pitch &pitch, PlateSpot spot, double progress);

} // namespace hrd::game

#pragma once

#include "game/content/Definitions.h"

#include <glm/vec3.hpp>

// Field coordinates are in feet from the tip of home plate: x toward the first-base side, y toward
// centre field, z up. A bearing is in degrees from centre field, positive toward right field.
namespace hrd::game {

inline constexpr double foulLineDeg = 45;
inline constexpr double moundFt = 60.5;
inline constexpr double batLengthFt = 3.2;
/// A position of ±1, the batter's or the ball's at the plate, is this far from the plate's middle.
inline constexpr double positionReachFt = batLengthFt / 2;
/// Where a ball meets the bat, and where its flight starts.
inline constexpr glm::dvec3 contactPoint{0, 2, 3};

/// +1 for a right-hander, −1 for a left-hander.
[[nodiscard]] constexpr double handedness(Side side)
{
    return side == Side::Right ? 1 : -1;
}

[[nodiscard]] double bearingOf(const glm::dvec3 &point);
[[nodiscard]] double distanceOf(const glm::dvec3 &point);
[[nodiscard]] glm::dvec3 pointAt(double bearingDeg, double distanceFt, double heightFt = 0);

/// The wall at a bearing. Distance and height change evenly from post to post.
[[nodiscard]] WallPost wallAt(const Park &park, double bearingDeg);

/// How far a run's cards have moved the whole wall back, and raised it. Both may be negative.
struct WallShift
{
    int backFt = 0;
    int upFt = 0;
    /// How much further back it is in left field alone, and in right.
    int leftFt = 0;
    int rightFt = 0;
    bool operator==(const WallShift &) const = default;
};

[[nodiscard]] WallPost wallAt(const Park &park, double bearingDeg, WallShift shift);

} // namespace hrd::game

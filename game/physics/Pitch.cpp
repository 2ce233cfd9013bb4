#include "game/physics/Pitch.h"

#include "game/content/Pacing.h"
#include "game/physics/Constants.h"
#include "game/physics/Field.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <numbers>

namespace hrd::game {

namespace {

constexpr double zoneHalfHeightFt = 0.7;
constexpr double halfGravity = gravityFtPerS2 / 2;
/// A true break is too small to read on a screen.
constexpr double breakExaggeration = 2.5;

} // namespace

Millis arrivalOf(const Pitch &pitch)
{
    return pacing::windUp + pitch.travel;
}

glm::dvec3 pitchPosition(const Pitch &pitch, PlateSpot spot, double progress)
{
    const glm::dvec3 release(-1.6 * handedness(pitch.arm), moundFt - 5.5, 6);
    const glm::dvec3 plate =
        contactPoint
        + glm::dvec3(spot.x.value() * positionReachFt, 0, spot.z.value() * zoneHalfHeightFt);
    const double lengthFt = release.y - plate.y;
    const double seconds = lengthFt / (pitch.speedMph * feetPerSecondInMph);

    // A steady force bows the path away from the straight line, against the force's direction.
    const glm::dvec3 push(pitch.breakSideIn / 12.0 * breakExaggeration, 0,
                          pitch.breakUpIn / 12.0 - 1.6 * halfGravity * seconds * seconds);
    glm::dvec3 position = glm::mix(release, plate, progress) - push * progress * (1 - progress);

    // Loops and flutter fade to nothing at the plate, so the ball always arrives at its spot.
    const double left = std::max(0.0, 1 - progress);
    position.x +=
        std::tan(glm::radians(pitch.arcAngle.value())) * lengthFt * progress * left * left;
    if (pitch.kind == PitchKind::Knuckleball) {
        const double phase = 5 * std::numbers::pi * progress + spot.z.raw;
        position += 2.2 * progress * left * glm::dvec3(std::sin(phase), 0, std::cos(0.7 * phase));
    }
    return position;
}

} // namespace hrd::game

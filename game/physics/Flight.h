#pragma once

#include "game/physics/Field.h"

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

namespace hrd::game {

/// How a ball leaves the bat.
struct Launch
{
    double exitSpeedMph = 0;
    double angleDeg = 0;
    double directionDeg = 0;
    Side side = Side::Right;
    double gravityScale = 1;
    /// In ft/s², level and to the ball's right.
    double curveAccel = 0;
};

/// A ball's way through the air, over level ground and with nothing in its path.
struct Flight
{
    static constexpr double stepSeconds = 0.05;

    /// The ball's position every stepSeconds from contact. The last point is where it lands.
    std::vector<glm::dvec3> path;
    double hangSeconds = 0;

    [[nodiscard]] glm::dvec3 at(double seconds) const;
};

/// Gravity, drag and the Magnus force, after Alan Nathan's trajectory calculator.
[[nodiscard]] Flight fly(const Launch &launch, const Air &air);

/// The point at which a flight reaches the wall, and whether it clears it.
struct WallCrossing
{
    glm::dvec3 point{};
    double seconds = 0;
    bool over = false;
};

/// Where a flight reaches the wall's distance, if it gets that far. It may be foul there.
[[nodiscard]] std::optional<WallCrossing> wallCrossing(const Flight &flight, const Park &park,
                                                       WallShift shift = {});

} // namespace hrd::game

#include "game/physics/Field.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace hrd::game {

double bearingOf(const glm::dvec3 &point)
{
    return glm::degrees(std::atan2(point.x, point.y));
}

double distanceOf(const glm::dvec3 &point)
{
    return std::sqrt(point.x * point.x + point.y * point.y);
}

glm::dvec3 pointAt(double bearingDeg, double distanceFt, double heightFt)
{
    const double bearing = glm::radians(bearingDeg);
    return {distanceFt * std::sin(bearing), distanceFt * std::cos(bearing), heightFt};
}

WallPost wallAt(const Park &park, double bearingDeg)
{
    const auto right = std::ranges::upper_bound(park.wall, bearingDeg, {}, &WallPost::bearingDeg);
    if (right == park.wall.begin())
        return park.wall.front();
    if (right == park.wall.end())
        return park.wall.back();
    const WallPost &left = *std::prev(right);
    const double along = (bearingDeg - left.bearingDeg) / (right->bearingDeg - left.bearingDeg);
    return {bearingDeg, std::lerp(left.distanceFt, right->distanceFt, along),
            std::lerp(left.heightFt, right->heightFt, along)};
}

WallPost wallAt(const Park &park, double bearingDeg, WallShift shift)
{
    const WallPost post = wallAt(park, bearingDeg);
    // One side's shift sets in between 10° and 20° from centre field.
    const double sideFt = std::clamp(std::abs(bearingDeg) / 10 - 1, 0.0, 1.0)
                          * (bearingDeg < 0 ? shift.leftFt : shift.rightFt);
    // The bounds are those of a park's own posts.
    return {post.bearingDeg, std::clamp(post.distanceFt + shift.backFt + sideFt, 200.0, 600.0),
            std::clamp(post.heightFt + shift.upFt, 3.0, 80.0)};
}

} // namespace hrd::game

#include "app/show/Flights.h"

#include "game/physics/Field.h"

#include <algorithm>
#include <cmath>

namespace hrd::app {

namespace {

/// A Bézier curve in one dimension.
struct Cubic
{
    double from = 0;
    double first = 0;
    double second = 0;
    double to = 0;

    [[nodiscard]] double at(double gone) const
    {
        const double left = 1 - gone;
        return left * left * (left * from + 3 * gone * first)
               + gone * gone * (3 * left * second + gone * to);
    }
};

} // namespace

bool bouncesOver(const AtBatResult &result)
{
    return result.verdict == Verdict::HomeRun && result.flown && *result.flown != Verdict::Foul;
}

Flight withBounce(Flight flight, const Grounds &grounds)
{
    constexpr int steps = 40;
    constexpr double beyondWallFt = 12;
    constexpr double clearanceFt = 6;
    const glm::dvec3 from = flight.path.back();
    const double bearingDeg = bearingOf(from);
    const WallPost wall = grounds.wallAt(bearingDeg);
    const double fromFt = distanceOf(from);

    // From the wall's own face it first comes back toward the plate.
    const double firstFt = std::min(std::lerp(fromFt, wall.distanceFt, 0.4), wall.distanceFt - 30);
    const double endFt = std::max(fromFt, wall.distanceFt) + beyondWallFt;
    const Cubic distance{fromFt, firstFt, endFt, endFt};
    int lastInside = steps;
    while (lastInside > 1 && distance.at(double(lastInside) / steps) >= wall.distanceFt)
        --lastInside;

    // It is as high as it must be to clear the wall, one step after it is last inside.
    const double over = std::clamp(double(lastInside + 1) / steps, 0.5, 0.95);
    const double topFt = (wall.heightFt + clearanceFt) / Cubic{0, 1, 1, 0}.at(over);
    const Cubic height{from.z, topFt, topFt, 0};
    for (int step = 1; step <= steps; ++step) {
        const double share = double(step) / steps;
        flight.path.push_back(pointAt(bearingDeg, distance.at(share), height.at(share)));
    }
    flight.hangSeconds = double(flight.path.size() - 1) * Flight::stepSeconds;
    return flight;
}

double secondsToSplit(const Flight &flight)
{
    const auto peak =
        std::ranges::max_element(flight.path, {}, [](const glm::dvec3 &point) { return point.z; });
    return std::min(double(peak - flight.path.begin()) * Flight::stepSeconds,
                    0.7 * flight.hangSeconds);
}

} // namespace hrd::app

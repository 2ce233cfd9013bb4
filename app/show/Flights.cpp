#include "app/show/Flights.h"

#include "game/physics/Field.h"

#include <algorithm>
#include <array>

namespace hrd::app {

bool bouncesOver(const AtBatResult &result)
{
    return result.verdict == Verdict::HomeRun && result.flown && *result.flown != Verdict::Foul;
}

Flight withBounce(Flight flight, const Grounds &grounds)
{
    constexpr int steps = 40;
    constexpr double beyondWallFt = 12;
    constexpr double clearanceFt = 16;
    const glm::dvec3 from = flight.path.back();
    const double bearingDeg = bearingOf(from);
    const WallPost wall = grounds.wallAt(bearingDeg);
    const double fromFt = distanceOf(from);

    // A cubic curve, whose middle points are high enough to lift it over the wall. From the wall's
    // own face it first comes back toward the plate.
    const double topFt = std::max(1.6 * (wall.heightFt + clearanceFt), from.z);
    const std::array<glm::dvec3, 4> curve{
        from,
        pointAt(bearingDeg,
                std::min(fromFt + 0.4 * (wall.distanceFt - fromFt), wall.distanceFt - 30), topFt),
        pointAt(bearingDeg, wall.distanceFt - 5, topFt),
        pointAt(bearingDeg, std::max(fromFt, wall.distanceFt) + beyondWallFt)};
    for (int step = 1; step <= steps; ++step) {
        const double gone = double(step) / steps;
        const double left = 1 - gone;
        flight.path.push_back(left * left * (left * curve[0] + 3 * gone * curve[1])
                              + gone * gone * (3 * left * curve[2] + gone * curve[3]));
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

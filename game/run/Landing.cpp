#include "game/run/Landing.h"

#include "game/physics/Field.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr double grounderDeg = 10;

std::optional<int> targetAt(const Park &park, double bearingDeg)
{
    const auto found = std::ranges::find_if(park.targets, [bearingDeg](const Target &target) {
        return 2 * std::abs(bearingDeg - target.bearingDeg) <= target.widthDeg;
    });
    return found == park.targets.end() ? std::nullopt
                                       : std::optional(int(found - park.targets.begin()));
}

} // namespace

AtBatResult land(const Launch &launch, const Park &park)
{
    const Flight flight = fly(launch, park.air);
    const std::optional<WallCrossing> crossing = wallCrossing(flight, park);
    glm::dvec3 end = flight.path.back();
    double seconds = flight.hangSeconds;

    Verdict verdict = launch.angleDeg < grounderDeg ? Verdict::GroundOut : Verdict::FlyOut;
    if (std::abs(bearingOf(crossing ? crossing->point : end)) > foulLineDeg) {
        verdict = Verdict::Foul;
    } else if (crossing && crossing->over) {
        verdict = Verdict::HomeRun;
    } else if (crossing) {
        verdict = Verdict::OffTheWall;
        end = crossing->point;
        seconds = crossing->seconds;
    }
    return {.verdict = verdict,
            .curveAccel = Hundredths::of(launch.curveAccel),
            .gravityScale = Hundredths::of(launch.gravityScale),
            .exitSpeedMph = Hundredths::of(launch.exitSpeedMph),
            .launchAngleDeg = Hundredths::of(launch.angleDeg),
            .directionDeg = Hundredths::of(launch.directionDeg),
            .distanceFt = int(std::lround(distanceOf(end))),
            .bearingDeg = Hundredths::of(bearingOf(end)),
            .heightFt = int(std::lround(end.z)),
            .hang = scaled(std::chrono::seconds(1), seconds),
            .target = verdict == Verdict::HomeRun ? targetAt(park, bearingOf(end)) : std::nullopt};
}

Flight fittedFlight(const AtBatResult &result, Side side, const Park &park)
{
    const auto valueOf = [](const std::optional<Hundredths> &value) {
        return value.value_or(Hundredths()).value();
    };
    const Flight natural = fly({valueOf(result.exitSpeedMph), valueOf(result.launchAngleDeg),
                                valueOf(result.directionDeg), side, result.gravityScale.value(),
                                result.curveAccel.value()},
                               park.air);

    Flight fitted{.hangSeconds = std::max(toSeconds(result.hang), 0.001)};
    const double naturalSeconds = result.verdict == Verdict::OffTheWall
                                      ? std::min(fitted.hangSeconds, natural.hangSeconds)
                                      : natural.hangSeconds;
    const glm::dvec3 error = pointAt(result.bearingDeg.value(), result.distanceFt, result.heightFt)
                             - natural.at(naturalSeconds);
    const int steps = int(std::ceil(fitted.hangSeconds / Flight::stepSeconds));
    for (int step = 0; step <= steps; ++step) {
        const double share = std::min(step * Flight::stepSeconds / fitted.hangSeconds, 1.0);
        fitted.path.push_back(natural.at(share * naturalSeconds) + share * error);
    }
    return fitted;
}

} // namespace hrd::game

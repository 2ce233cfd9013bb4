#include "game/run/Landing.h"

#include "game/physics/Field.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr double grounderDeg = 10;

/// When a flight first reaches that height, which it must do.
double secondsToReach(const Flight &flight, double heightFt)
{
    const auto above = std::ranges::find_if(
        flight.path, [heightFt](const glm::dvec3 &point) { return point.z >= heightFt; });
    const double share = (heightFt - std::prev(above)->z) / (above->z - std::prev(above)->z);
    return (double(above - flight.path.begin() - 1) + share) * Flight::stepSeconds;
}

} // namespace

Verdict verdictInside(const Launch &launch)
{
    return launch.angleDeg < grounderDeg ? Verdict::GroundOut : Verdict::FlyOut;
}

AtBatResult land(const Launch &launch, const Grounds &grounds)
{
    const FieldState &field = grounds.field();
    const Flight flight = fly(launch, grounds.park().air);
    const std::optional<WallCrossing> crossing = wallCrossing(flight, grounds.park(), field.wall);
    const double peakFt =
        std::ranges::max(flight.path, {}, [](const glm::dvec3 &point) { return point.z; }).z;
    glm::dvec3 end = flight.path.back();
    double seconds = flight.hangSeconds;

    Verdict verdict = verdictInside(launch);
    if (std::abs(bearingOf(crossing ? crossing->point : end)) > foulLineDeg) {
        verdict = Verdict::Foul;
    } else if (field.roofFt > contactPoint.z && peakFt >= field.roofFt) {
        verdict = Verdict::OffTheRoof;
        seconds = secondsToReach(flight, field.roofFt);
        end = flight.at(seconds);
    } else if (crossing) {
        verdict = crossing->over ? grounds.verdictBeyondTheWall(bearingOf(end), distanceOf(end))
                                 : Verdict::OffTheWall;
        if (verdict != Verdict::HomeRun) {
            end = crossing->point;
            seconds = crossing->seconds;
        }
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
            .target = verdict == Verdict::HomeRun ? grounds.targetAt(bearingOf(end)) : std::nullopt,
            .peakFt = int(std::lround(peakFt))};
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
    const double naturalSeconds = endsAloft(result.flown.value_or(result.verdict))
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

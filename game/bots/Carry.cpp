#include "game/bots/Carry.h"

#include <algorithm>
#include <bit>

namespace hrd::game {

namespace {

/// What matters of a flight over level ground.
struct Carry
{
    std::uint64_t key = 0;
    float distanceFt = 0;
    /// How far it bends away from the direction in which it set off.
    float driftDeg = 0;
    float hangSeconds = 0;
    float peakFt = 0;
    /// The feet that it drops for each foot forward, as it comes down.
    float slope = 0;
};

Carry carryOf(const Launch &launch, const Air &air, std::uint64_t key)
{
    const Flight flight = fly(launch, air);
    const glm::dvec3 end = flight.path.back();
    const glm::dvec3 before = flight.at(std::max(flight.hangSeconds - 0.3, 0.0));
    double peakFt = 0;
    for (const glm::dvec3 &point : flight.path)
        peakFt = std::max(peakFt, point.z);
    return {key,
            float(distanceOf(end)),
            float(bearingOf(end) - launch.directionDeg),
            float(flight.hangSeconds),
            float(peakFt),
            float(before.z / std::max(distanceOf(end) - distanceOf(before), 0.1))};
}

/// Rounds `launch` to the nearest one of a grid, and returns that one's carry. The answer depends
/// on the arguments alone, whatever was asked before.
const Carry &nearestCarry(Launch &launch, const Air &air)
{
    std::uint64_t key = std::uint64_t(launch.side) + 1;
    const auto mix = [&key](std::uint64_t part) {
        key = (key ^ part) * 0x9E3779B97F4A7C15U + (key >> 29U);
    };
    const auto snap = [&](double &value, double step) {
        const auto steps = std::int64_t(std::floor(value / step + 0.5));
        value = double(steps) * step;
        mix(std::uint64_t(steps));
    };
    snap(launch.exitSpeedMph, 3);
    snap(launch.angleDeg, 2);
    snap(launch.directionDeg, 6);
    snap(launch.gravityScale, 0.025);
    snap(launch.curveAccel, 2);
    for (const double part :
         {air.temperatureF, air.elevationFt, air.humidity, air.windMph, air.windBearingDeg})
        mix(std::bit_cast<std::uint64_t>(part));

    constexpr unsigned bits = 16;
    thread_local std::vector<Carry> carries(std::size_t(1) << bits);
    Carry &carry = carries[key >> (64 - bits)];
    if (carry.key != key)
        carry = carryOf(launch, air, key);
    return carry;
}

} // namespace

AtBatResult estimateLanding(const Launch &launch, const Grounds &grounds)
{
    Launch nearest = launch;
    const Carry &carry = nearestCarry(nearest, grounds.park().air);
    // These slopes are fitted to fly balls.
    const double faster = launch.exitSpeedMph / std::max(nearest.exitSpeedMph, 1.0) - 1;
    const double higher = launch.angleDeg - nearest.angleDeg;
    double distanceFt = carry.distanceFt * (1 + 1.3 * faster);
    const double bearingDeg = std::clamp(launch.directionDeg + carry.driftDeg, -180.0, 180.0);
    const double peakFt = carry.peakFt * (1 + 1.7 * faster + 0.05 * higher);
    const double seconds = carry.hangSeconds * (1 + 0.85 * faster + 0.025 * higher);

    const WallPost wall = grounds.wallAt(bearingDeg);
    const int roofFt = grounds.field().roofFt;
    Verdict verdict = verdictInside(launch);
    if (std::abs(bearingDeg) > foulLineDeg) {
        verdict = Verdict::Foul;
    } else if (roofFt > 0 && peakFt >= roofFt) {
        verdict = Verdict::OffTheRoof;
    } else if (distanceFt >= wall.distanceFt) {
        const double heightFt = std::min((distanceFt - wall.distanceFt) * carry.slope, peakFt);
        verdict = heightFt > wall.heightFt ? grounds.verdictBeyondTheWall(bearingDeg, distanceFt)
                                           : Verdict::OffTheWall;
        distanceFt = verdict == Verdict::HomeRun ? distanceFt : wall.distanceFt;
    }
    return {.verdict = verdict,
            .distanceFt = int(distanceFt),
            .bearingDeg = {int(100 * bearingDeg)},
            .hang = Millis(int(1000 * seconds)),
            .target = verdict == Verdict::HomeRun ? grounds.targetAt(bearingDeg) : std::nullopt,
            .peakFt = int(peakFt)};
}

double directionFor(double bearingDeg, Side side)
{
    const auto bearingAt = [](double directionDeg) {
        return bearingOf(fly({106, 27, directionDeg}, {}).path.back());
    };
    static const double straight = bearingAt(0);
    static const double spread = (bearingAt(20) - bearingAt(-20)) / 40;
    return (bearingDeg - straight * handedness(side)) / spread;
}

} // namespace hrd::game

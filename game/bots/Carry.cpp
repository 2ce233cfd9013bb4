#include "game/bots/Carry.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

namespace hrd::game {

namespace {

/// What matters of a flight over level ground, packed into one word.
struct Carry
{
    std::uint64_t quarterFeet : 14;
    /// How far it bends away from the direction in which it set off.
    std::int64_t driftDecidegrees : 13;
    std::uint64_t hangCentiseconds : 13;
    std::uint64_t peakHalfFeet : 13;
    /// The feet that it drops for each 100 ft forward, as it comes down.
    std::uint64_t slope : 11;
};

Carry carryOf(const Launch &launch, const Air &air)
{
    const Flight flight = fly(launch, air);
    const glm::dvec3 end = flight.path.back();
    const glm::dvec3 before = flight.at(std::max(flight.hangSeconds - 0.3, 0.0));
    double peakFt = 0;
    for (const glm::dvec3 &point : flight.path)
        peakFt = std::max(peakFt, point.z);
    const auto field = [](double value, double most) {
        return std::uint64_t(std::clamp(value, 0.0, most));
    };
    return {field(4 * distanceOf(end), 16'383),
            std::int64_t(10 * (bearingOf(end) - launch.directionDeg)),
            field(100 * flight.hangSeconds, 8191), field(2 * peakFt, 8191),
            field(100 * before.z / std::max(distanceOf(end) - distanceOf(before), 0.1), 2047)};
}

/// An entry of a table that every thread shares with no lock. `check` is the key XOR the carry, so
/// an entry that two threads have each half written matches no key.
struct CarryEntry
{
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> carry;
};

/// Rounds `launch` to the nearest one of a grid, and returns that one's carry. The answer depends
/// on the arguments alone, whatever was asked before.
Carry nearestCarry(Launch &launch, const Air &air)
{
    std::uint64_t key = 1;
    const auto mix = [&key](std::uint64_t part) {
        key = (key ^ part) * 0x9E3779B97F4A7C15U + (key >> 29U);
    };
    const auto snap = [&](double &value, double step) {
        // The offset makes a cast round negative values down as well.
        const std::int64_t steps = std::int64_t(value * (1 / step) + 1000.5) - 1000;
        value = double(steps) * step;
        mix(std::uint64_t(steps));
    };
    mix(std::uint64_t(launch.side) + 2);
    snap(launch.exitSpeedMph, 3);
    snap(launch.angleDeg, 2);
    snap(launch.directionDeg, 6);
    snap(launch.gravityScale, 0.025);
    snap(launch.curveAccel, 2);
    for (const double part :
         {air.temperatureF, air.elevationFt, air.humidity, air.windMph, air.windBearingDeg})
        mix(std::bit_cast<std::uint64_t>(part));

    constexpr unsigned bits = 17;
    static std::array<CarryEntry, std::size_t(1) << bits> table;
    CarryEntry &entry = table[key >> (64 - bits)];
    std::uint64_t carry = entry.carry.load(std::memory_order_relaxed);
    if ((entry.check.load(std::memory_order_relaxed) ^ carry) != key) {
        carry = std::bit_cast<std::uint64_t>(carryOf(launch, air));
        entry.carry.store(carry, std::memory_order_relaxed);
        entry.check.store(key ^ carry, std::memory_order_relaxed);
    }
    return std::bit_cast<Carry>(carry);
}

} // namespace

AtBatResult estimateLanding(const Launch &launch, const Grounds &grounds)
{
    Launch nearest = launch;
    const Carry carry = nearestCarry(nearest, grounds.park().air);
    // These slopes are fitted to fly balls.
    const double faster = launch.exitSpeedMph / std::max(nearest.exitSpeedMph, 1.0) - 1;
    const double higher = launch.angleDeg - nearest.angleDeg;
    double distanceFt = carry.quarterFeet / 4.0 * (1 + 1.3 * faster);
    const double bearingDeg =
        std::clamp(launch.directionDeg + carry.driftDecidegrees / 10.0, -180.0, 180.0);
    const double peakFt = carry.peakHalfFeet / 2.0 * (1 + 1.7 * faster + 0.05 * higher);
    const double seconds = carry.hangCentiseconds / 100.0 * (1 + 0.85 * faster + 0.025 * higher);

    const WallPost wall = grounds.wallAt(bearingDeg);
    const int roofFt = grounds.field().roofFt;
    Verdict verdict = verdictInside(launch);
    if (std::abs(bearingDeg) > foulLineDeg) {
        verdict = Verdict::Foul;
    } else if (roofFt > 0 && peakFt >= roofFt) {
        verdict = Verdict::OffTheRoof;
    } else if (distanceFt >= wall.distanceFt) {
        const double heightFt =
            std::min((distanceFt - wall.distanceFt) * carry.slope / 100, peakFt);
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

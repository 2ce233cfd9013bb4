#include "game/physics/Contact.h"

#include "game/content/Pacing.h"
#include "game/physics/Constants.h"
#include "game/physics/Field.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

namespace {

constexpr double endOfBat = 0.5;
constexpr double fadedCharge = 0.6;
constexpr double slapLaunchDeg = 7;

/// How far along the way from `from` to `to` a value is, from 0 to 1.
double shareOfWay(double from, double to, double value)
{
    return to > from ? std::clamp((value - from) / (to - from), 0.0, 1.0) : 1;
}

/// How deep in its zone a ball is: 0 at the edge nearest the sweet spot, 1 at the far one.
double depthInZone(const Leeway &leeway, const Contact &contact)
{
    const double perfect = leeway.perfectZone.value() / 2;
    const double nice = leeway.niceZone.value() / 2;
    const double away = std::abs(contact.offset);
    if (contact.zone == Zone::Perfect)
        return shareOfWay(0, perfect, away);
    return contact.zone == Zone::Nice ? shareOfWay(perfect, nice, away)
                                      : shareOfWay(nice, endOfBat, away);
}

/// The collision efficiency q, in exit speed = q·pitch speed + (1 + q)·bat speed.
double efficiency(Zone zone, double depth)
{
    if (zone == Zone::Perfect)
        return std::lerp(0.23, 0.22, depth);
    return zone == Zone::Nice ? std::lerp(0.20, 0.16, depth) : std::lerp(0.11, -0.05, depth);
}

} // namespace

Millis idealSwingAt(const Pitch &pitch)
{
    return arrivalOf(pitch) - pacing::batLag;
}

double chargeAfter(const SwingTuning &tuning, Millis held)
{
    const double full = toSeconds(tuning.chargeFull);
    const double fades = toSeconds(tuning.chargeFades);
    return shareOfWay(0, full, toSeconds(held))
           * std::lerp(1, fadedCharge, shareOfWay(fades, fades + full, toSeconds(held)));
}

double overchargeSeconds(const SwingTuning &tuning, const Leeway &leeway, Millis held)
{
    return leeway.overcharge.raw > 0 ? std::max(toSeconds(held - tuning.chargeFull), 0.0) : 0;
}

Millis chargeWindowAfter(const SwingTuning &tuning, const Leeway &leeway, Millis held)
{
    const double seconds = overchargeSeconds(tuning, leeway, held);
    return seconds == 0 ? leeway.chargeWindow
                        : std::max(scaled(leeway.chargeWindow,
                                          1 / (1 + leeway.overcharge.value() * seconds)),
                                   Millis(1));
}

Contact meet(const SwingTuning &tuning, const Pitch &pitch, const Swing &swing, Side side,
             double help)
{
    const Leeway &leeway = pitch.leeway;
    Contact contact{.timing = swing.at - idealSwingAt(pitch),
                    .offset = (pitch.spot.x.raw - swing.position.raw) / 1000.0 * positionReachFt
                              / batLengthFt * (1 - help)};
    const Millis window =
        swing.slap ? leeway.slapWindow : chargeWindowAfter(tuning, leeway, swing.held);
    const double away = std::abs(contact.offset);
    if (2 * std::chrono::abs(contact.timing) > window || away > endOfBat)
        return contact;

    contact.zone = 2 * away <= leeway.perfectZone.value() ? Zone::Perfect
                   : 2 * away <= leeway.niceZone.value()  ? Zone::Nice
                                                          : Zone::Sour;
    contact.directionDeg = handedness(side) * tuning.edgeDirectionDeg * 2
                           * toSeconds(contact.timing) / toSeconds(window);
    return contact;
}

Launch launchOf(const SwingTuning &tuning, const Pitch &pitch, const Swing &swing,
                const Contact &contact, Side side, const Boost &boost)
{
    const double depth = depthInZone(pitch.leeway, contact);
    const double q = efficiency(contact.zone, depth);
    const double charge =
        overchargeSeconds(tuning, pitch.leeway, swing.held) > 0 ? 1 : swing.charge.value();
    const double batMph =
        (swing.slap ? tuning.slapBatMph : std::lerp(tuning.unchargedBatMph, tuning.batMph, charge))
        * (1 + std::clamp(boost.power, -tuning.powerCap, tuning.powerCap));

    double angleDeg = swing.slap ? slapLaunchDeg + 3 * int(swing.aim)
                                 : tuning.launchDeg.at(std::size_t(swing.aim)) + boost.launchDeg;
    angleDeg += 2 * pitch.spot.z.value();
    // Off the handle the ball pops up; off the end of the bat it is topped.
    if (contact.zone == Zone::Sour && !swing.slap)
        angleDeg += (contact.offset * handedness(side) < 0 ? 28 : -20) * depth;

    return {.exitSpeedMph = q * pitch.speedMph + (1 + q) * batMph,
            .angleDeg = std::clamp(angleDeg, -20.0, 80.0),
            .directionDeg = contact.directionDeg,
            .side = side,
            .gravityScale = gravityScaleWith(boost.gravity),
            .curveAccel = std::clamp(boost.curveAccel, -30.0, 30.0)};
}

} // namespace hrd::game

#include "game/bots/BotSwing.h"

#include <algorithm>

namespace hrd::game {

SwingError drawError(const InputErrors &errors, Random &random)
{
    return {random.normal(errors.timingMs), random.normal(errors.placeInBats),
            random.normal(errors.chargeMs)};
}

Swing SwingPlan::swing(const SwingTuning &tuning) const
{
    return {at,  slap, Thousandths::of(position), Thousandths::of(chargeAfter(tuning, held)),
            aim, held};
}

SwingPlan planSwing(const SwingTuning &tuning, const Approach &approach, const PlateView &view,
                    const Pitch &pitch, const SwingError &error)
{
    const Intent intent = intentOf(approach, view.now, view.bag);
    if (intent == Intent::Take || (approach.takesBossBalls && !pitch.bossEffect.empty()))
        return {.take = true};

    SwingPlan plan{.slap = intent == Intent::Slap,
                   .position = std::clamp(pitch.spot.x.value()
                                              + error.placeInBats * batLengthFt / positionReachFt,
                                          -1.0, 1.0),
                   .at = idealSwingAt(pitch) + Millis(std::lround(error.timingMs))};
    if (plan.slap)
        return plan;
    const Millis meant = (tuning.chargeFull + tuning.chargeFades) / 2
                         + (pitch.leeway.overcharge.raw > 0 ? approach.overcharge : Millis(0));
    plan.aim = aimOf(approach, view.now.memory);
    plan.at += scaled(chargeWindowAfter(tuning, pitch.leeway, meant),
                      pushDegOf(approach, view.now, view.grounds, view.side, view.gloves)
                          / tuning.edgeDirectionDeg / 2);
    plan.held = std::max(meant + Millis(std::lround(error.chargeMs)), Millis(0));
    return plan;
}

} // namespace hrd::game

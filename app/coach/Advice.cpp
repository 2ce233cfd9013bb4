#include "app/coach/Advice.h"

namespace hrd::app {

Advice adviceOn(const ShownPlay &play, bool chargePeaked)
{
    if (!play.swing || !play.result)
        return Advice::NoSwing;
    const Swing &swing = play.swing->input;
    const AtBatResult &result = *play.result;
    const Millis error = std::chrono::abs(play.swing->timing);
    const Millis window =
        swing.slap ? play.pitch.leeway.slapWindow : play.pitch.leeway.chargeWindow;
    const Advice timing = play.swing->timing < Millis(0) ? Advice::Early : Advice::Late;
    const Advice place = result.offset.raw < 0 ? Advice::MoveLeft : Advice::MoveRight;

    // Someone who taps the button needs to hear of holding it before anything else.
    if (!swing.slap && !chargePeaked && swing.charge.value() < goodCharge / 2)
        return Advice::HoldLonger;
    if (2 * error > window || result.verdict == Verdict::Foul)
        return timing;
    if (result.zone <= Zone::Sour)
        return place;
    if (!swing.slap && swing.charge.value() < goodCharge)
        return chargePeaked ? Advice::HoldLess : Advice::HoldLonger;
    if (4 * error > window)
        return timing;
    return result.zone == Zone::Perfect ? Advice::Close : place;
}

} // namespace hrd::app

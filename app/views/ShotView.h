#pragma once

#include "app/show/Show.h"
#include "app/views/Cards.h"

namespace hrd::app {

/// Where a cutscene has got to.
struct ShotView
{
    HRD_VIEW(ShotView, shotView)
    /// "park", "batter", "pitcher", "faceOff", "walkUp", "inningEnd", "bossDown", "outro" or empty.
    HRD_FIELD(QString, part)
    /// Whom the camera is on, or who leads off.
    HRD_FIELD(hrd::app::PlayerCard, featured)
    /// At a reading stop.
    HRD_FIELD(bool, waits)
    HRD_FIELD(bool, skippable)
    /// WAITING FOR, in whichever form fits.
    HRD_FIELD(QString, waitingFor)
};

[[nodiscard]] ShotView shotView(const ViewContext &context, const Shot &shot);

/// The name of the QML screen that shows a segment, less its "Screen".
[[nodiscard]] QString screenOf(Segment segment);

} // namespace hrd::app

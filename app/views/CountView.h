#pragma once

#include "app/views/Cards.h"

namespace hrd::app {

/// The count, the bucket and the runners of the turn in progress. It changes only with an event.
struct CountView
{
    HRD_VIEW(CountView, countView)
    HRD_FIELD(hrd::app::PlayerCard, batter)
    HRD_FIELD(QString, nextUp)
    /// How many bat before this player does; 0 unless they are waiting for a turn.
    HRD_FIELD(int, turnsToGo)
    HRD_FIELD(int, outsLeft)
    HRD_FIELD(int, pool)
    HRD_FIELD(int, strikes)
    HRD_FIELD(int, bucket)
    HRD_FIELD(int, fullBucket)
    HRD_FIELD(int, runners)
    /// What the runners alone multiply the next home run by. Items, balls and targets come on top.
    HRD_FIELD(double, runnerMult)
    HRD_FIELD(bool, secondLife)
    HRD_FIELD(int, turnPoints)
    /// From left (0) to right (2); −1 with no call.
    HRD_FIELD(int, calledLane)
    HRD_FIELD(bool, callPaid)
};

/// The context must hold a run.
[[nodiscard]] CountView countView(const ViewContext &context);

} // namespace hrd::app

#pragma once

#include "app/Namespace.h"
#include "game/run/ExtraInnings.h"

namespace hrd::app {

/// Whether a command that follows one run has more of it to come: the run is being played, or has
/// been won in a room that is set up for extra innings.
[[nodiscard]] inline bool runGoesOn(const RoomState &room)
{
    return room.liveRun() || (room.setup.extraInnings && offersExtraInnings(room));
}

} // namespace hrd::app

#pragma once

#include "net/protocol/Messages.h"

namespace hrd::net {

/// All that a server needs to carry on a room that another process held: a lost host, or this
/// server before it was restarted.
struct Takeover
{
    /// The room after a whole decision. A link can break between the events of one.
    RoomState state;
    /// The latest entries, which may run past `state`.
    std::vector<Entry> recent;
    /// The room at the end of earlier runs, for players who have yet to be paid.
    std::vector<RoomState> endings;
    ClockReading clock;
    /// With the new tenure, and with its secrets.
    Succession succession;
    /// Nobody after a restart.
    PlayerId lostHost = nobody;
};

} // namespace hrd::net

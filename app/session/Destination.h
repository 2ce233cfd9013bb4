#pragma once

#include "app/server/HostedRoom.h"

namespace hrd::app {

/// Which room to enter, and as whom.
struct Destination
{
    /// Someone else's room. Without it, this window hosts the room.
    std::optional<Invite> invite;
    RoomOptions options;
    /// Where others reach a room that this window hosts.
    std::optional<Endpoint> endpoint;
    /// The state that such a room resumes from.
    RoomState saved;
    Join join;
    /// Set if a bot plays the seat.
    std::optional<BotPlayerOptions> botPlayer;
    /// The gateway of a room that this window hosts.
    HostedRoom::Registration registration;
    /// Where someone else's room may have moved since the invite was made.
    std::vector<Invite> otherInvites;
    /// The address on which this window would take someone else's room over.
    QHostAddress bind = QHostAddress::LocalHost;
};

} // namespace hrd::app

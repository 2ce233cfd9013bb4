#pragma once

#include "app/server/Server.h"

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
};

} // namespace hrd::app

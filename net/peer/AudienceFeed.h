#pragma once

#include "net/peer/RateLimit.h"
#include "net/protocol/Messages.h"

namespace hrd::net {

inline constexpr Millis pulseInterval{1000};
/// Chat and cheers from all the spectators together, however many they are.
inline constexpr RateLimit spectatorTalkLimit{4, 8};

/// What a room tells its audience. The first holds an opening: Hello for the room's build, Welcome
/// for its clock, and a Snapshot. Later ones hold events, poses, chat, cheers, a Welcome and a Pong
/// each `pulseInterval`, and Goodbye.
struct AudienceFeed
{
    std::vector<Message> messages;

    // These two are for the audience in the room's own process, and go no further.
    /// Addresses that have just been banned.
    std::vector<std::string> bans;
    /// Those who watch from inside the room, because they may want a seat.
    int guests = 0;
};

} // namespace hrd::net

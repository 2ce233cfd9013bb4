#pragma once

#include "net/peer/RateLimit.h"
#include "net/protocol/Messages.h"

namespace hrd::net {

/// How often a room sends its clock and attendance to its audiences, and how often they report
/// their head counts.
inline constexpr Millis pulseInterval{1000};
/// How long a room that has closed waits for its clients to read the end. A load generator with
/// thousands of spectators can be half a minute behind a sped-up run.
inline constexpr Millis closingTime{60'000};
/// Chat and cheers from all the spectators together, however many they are.
inline constexpr RateLimit spectatorTalkLimit{4, 8};

/// What a room sends its audience at one time. The first is the "opening", which holds the room's
/// Hello, a ClockReading and a Snapshot. Later ones hold events, and the notices that go ToMirror.
struct AudienceFeed
{
    std::vector<Message> messages;

    // These two are for the audience in the room's own process, and are not relayed.
    /// Addresses that have just been banned.
    std::vector<std::string> bans;
    /// The number of spectators connected to the room itself, because they may want a seat.
    int guests = 0;
};

} // namespace hrd::net

#pragma once

#include "net/room/RoomLog.h"

namespace hrd {

/// Passes on what stays outside the log: poses, chat, cheers and pings.
class Chatter
{
public:
    Chatter(const RoomLog &log, Peers &peers);

    void take(Peer &peer, const AtBatPose &pose);
    void take(Peer &peer, const Chat &chat);
    void take(Peer &peer, const Cheer &cheer);
    void take(Peer &peer, const Ping &ping);

private:
    const RoomLog &m_log;
    Peers &m_peers;
    /// Shared by all the spectators, however many they are.
    RateLimit m_stands{4, 8};
};

} // namespace hrd

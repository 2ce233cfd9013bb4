#pragma once

#include "net/room/RoomLog.h"

namespace hrd::net {

/// Passes on what stays outside the log: poses, chat, cheers, pings and who is watching.
class UnloggedMessages
{
public:
    UnloggedMessages(const RoomLog &log, Peers &peers);

    void take(Peer &peer, const AtBatPose &pose);
    void take(Peer &peer, const Chat &chat);
    void take(Peer &peer, const Cheer &cheer);
    void take(Peer &peer, const Ping &ping);

    /// A remark from an audience; see Room::hear.
    void hear(const std::string &audience, const Message &remark);
    /// The size of the audience in this process.
    [[nodiscard]] int ownAudience() const;
    /// Keeps the audiences told of the time and the seats' pings.
    void pulse();

private:
    struct Tally
    {
        Pong watching;
        RealTime heardAt{};
    };

    void spectatorChat(const std::string &name, const std::string &text);
    void spectatorCheer();
    [[nodiscard]] Pong pong(bool withNames) const;

    const RoomLog &m_log;
    Peers &m_peers;
    RateLimit m_stands = spectatorTalkLimit;
    std::map<std::string, Tally> m_audiences;
    RealTime m_nextPulse{};
};

} // namespace hrd::net

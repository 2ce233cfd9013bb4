#pragma once

#include "net/room/Seating.h"
#include "net/room/UnloggedMessages.h"

#include <set>

namespace hrd::net {

/// Lets a connection in, or says why not: first its Hello, then its Join.
class Admission
{
public:
    Admission(Hello build, int maxSpectators, RoomLog &log, Peers &peers, Seating &seating,
              const UnloggedMessages &unlogged);

    /// False if the message is not the one that the handshake is waiting for.
    [[nodiscard]] bool take(Peer &peer, const Message &message);

    void ban(const std::string &origin);
    /// Keeps a finished run, so that whoever was cut off before its end still sees it, and is paid.
    void remember(const RoomState &finished) { m_finished = finished; }
    /// For a peer that has been sent no events for a while.
    void catchUp(const Peer &peer);

    [[nodiscard]] const Hello &build() const { return m_build; }

private:
    void join(Peer &peer, const Join &join);
    void joinAfresh(Peer &peer, bool wantsSeat);
    void refuse(const Peer &peer, std::string reason);
    [[nodiscard]] PlayerId idleBotSeat() const;

    Hello m_build;
    int m_maxSpectators;
    RoomLog &m_log;
    Peers &m_peers;
    Seating &m_seating;
    const UnloggedMessages &m_unlogged;
    std::set<std::string> m_banned;
    RoomState m_finished;
};

} // namespace hrd::net

#pragma once

#include "game/content/Content.h"
#include "net/room/RoomLog.h"
#include "net/room/RoomOptions.h"

namespace hrd::net {

/// Decides who holds which seat, and who is the host.
class Seating
{
public:
    Seating(const Content &content, const RoomOptions &options, RoomLog &log, Peers &peers,
            SecretSource drawSecret);

    /// The answer that the peer would get if it asked for a seat now.
    [[nodiscard]] Standing standingOf(const Peer &peer) const;
    /// Sends a peer its Placement. A peer that has not been admitted yet gets a Welcome and a
    /// snapshot, which admits it.
    void sendPlacement(Peer &peer, const std::string &token = {});
    /// Seats a peer if it can, and otherwise tells them why not.
    void offerSeat(Peer &peer);
    /// Gives seats to those who wait for one, where that has become possible.
    void seatWaiting();
    /// Hands a seat back to its holder, on a new connection.
    void restore(Peer &peer, PlayerId player, const std::string &token);
    /// Takes a seat away for good. Its peer, if any, stays connected.
    void vacate(PlayerId player);
    /// Disconnects a player with a reason, and takes their seat away.
    void dismiss(PlayerId player, ReasonCode reason);
    void updateEntrant(Peer &peer, const Entrant &entrant);
    /// Finishes a change of seats that an earlier host had logged only in part.
    void completeRoster();

    /// The id that the next player will get.
    [[nodiscard]] int nextId() const;

private:
    [[nodiscard]] Entrant vetted(Entrant entrant, PlayerId player) const;
    void seat(Peer &peer);
    void sendMissedEntries(const Peer &peer);
    void chooseHost(Roster &roster) const;

    const Content &m_content;
    RoomLog &m_log;
    Peers &m_peers;
    SecretSource m_drawSecret;
    bool m_isMovable;
    int m_nextId = 0;
    PlayerId m_owner = nobody;
};

} // namespace hrd::net

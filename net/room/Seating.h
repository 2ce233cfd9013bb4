#pragma once

#include "game/content/Content.h"
#include "net/room/RoomLog.h"
#include "net/room/RoomOptions.h"

namespace hrd::net {

/// Who holds which seat, and who leads.
class Seating
{
public:
    Seating(const Content &content, RoomLog &log, Peers &peers, SecretSource drawSecret);

    /// Where a peer who asks for a seat would stand.
    [[nodiscard]] Standing standingOf(const Peer &peer) const;
    /// Tells a peer where they stand. A newcomer also gets a snapshot.
    void welcome(Peer &peer, const std::string &token = {});
    /// Seats a peer if it can, and otherwise tells them why not.
    void offerSeat(Peer &peer);
    /// Gives seats to those who wait for one, where that has become possible.
    void seatWaiting();
    /// Hands a seat back to its holder, on a new connection.
    void restore(Peer &peer, PlayerId player, const std::string &token);
    /// Takes a seat away for good. Its peer, if any, stays connected.
    void vacate(PlayerId player);
    /// Disconnects a player with a reason, and takes their seat away.
    void dismiss(PlayerId player, const std::string &reason);
    void updateEntrant(Peer &peer, const Entrant &entrant);

private:
    [[nodiscard]] Entrant vetted(Entrant entrant, PlayerId player) const;
    void seat(Peer &peer);
    void chooseHost(Roster &roster) const;

    const Content &m_content;
    RoomLog &m_log;
    Peers &m_peers;
    SecretSource m_drawSecret;
    int m_nextId = 0;
    PlayerId m_owner = nobody;
};

} // namespace hrd::net

#pragma once

#include "net/room/Admission.h"
#include "net/room/Successors.h"

namespace hrd::net {

/// Handles what happens between runs: the choices, READY, starting a run, extra innings and PLAY
/// AGAIN.
class Lobby
{
public:
    Lobby(const Content &content, RoomOptions options, RoomLog &log, Peers &peers, Seating &seating,
          Admission &admission, Successors &successors, SecretSource drawSecret);

    /// A request that the sender may not make is ignored.
    void take(Peer &peer, const LobbyRequest &request);
    /// Starts a run that is due to start by itself, or ends one that has nobody left. True if it
    /// did.
    bool followUp();
    /// Takes the run out of the room, and frees the seats that have no connection.
    void reopen();

    /// Asks for a bot for each seat that one held before the room was resumed.
    void recallBots();
    [[nodiscard]] std::vector<Skill> takeBotsWanted();

private:
    void editSeat(PlayerId player, auto edit);
    void changePlace(Peer &peer, bool wantsSeat);
    void choose(const Setup &setup);
    void reorder(const std::vector<PlayerId> &order);
    void kick(const Kick &request);
    void startRun();

    const Content &m_content;
    RoomOptions m_options;
    RoomLog &m_log;
    Peers &m_peers;
    Seating &m_seating;
    Admission &m_admission;
    Successors &m_successors;
    SecretSource m_drawSecret;
    std::vector<Skill> m_botsWanted;
};

} // namespace hrd::net

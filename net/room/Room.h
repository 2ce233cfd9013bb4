#pragma once

#include "game/run/CoopRules.h"
#include "net/room/Lobby.h"

namespace hrd::net {

struct RoomOutput
{
    std::vector<Delivery> deliveries;
    std::vector<Entry> entries;
    AudienceFeed audienceFeed;
    /// The host has asked for these; each should connect with Right::Bot.
    std::vector<Skill> botsWanted;
    /// Why peers were dropped, for the server's own log.
    std::vector<std::string> complaints;
};

/// The server's side of one lobby and the runs played in it. It holds no socket and no clock:
/// messages and the time go in, and messages come out.
class Room
{
public:
    /// With `saved`, it goes on from a solo save or a co-op checkpoint. `content` must outlive it.
    Room(const Content &content, const Hello &build, const RoomOptions &options,
         const SecretSource &drawSecret, RealTime now, const RoomState &saved = {});
    Room(const Room &) = delete;
    Room &operator=(const Room &) = delete;

    void connect(PeerId id, Right right, std::string origin, RealTime now);
    void receive(PeerId id, const Message &message, RealTime now);
    /// The link is gone. A player in a run keeps their seat.
    void disconnect(PeerId id, RealTime now);
    /// The same, for a peer that has broken the protocol.
    void expel(PeerId id, const std::string &why, RealTime now);
    void noteBacklog(PeerId id, std::size_t bytes);
    /// A remark from an Audience: the one in this process, whose name is empty, or an edge's.
    void hear(const std::string &audience, const Message &remark, RealTime now);
    void tick(RealTime now);
    /// Says goodbye to everyone.
    void close(const std::string &reason);

    [[nodiscard]] const RoomState &state() const { return m_log.state(); }
    [[nodiscard]] const Hello &build() const { return m_admission.build(); }
    /// What an audience reads first.
    [[nodiscard]] AudienceFeed opening(RealTime now);
    [[nodiscard]] RoomOutput takeOutput();

private:
    void take(Peer &peer, const Command &command);
    void take(Peer &peer, const Notice &notice);
    void pause(const Peer &peer, bool paused);
    void drop(PeerId id);
    void checkPeers(RealTime now);
    void settle();
    [[nodiscard]] bool step();

    CoopRules m_rules;
    Peers m_peers;
    WaitTimers m_waits;
    RoomLog m_log;
    Seating m_seating;
    UnloggedMessages m_unlogged;
    Admission m_admission;
    Lobby m_lobby;
    std::vector<std::string> m_complaints;
    RealTime m_lastCheck;
    /// A resumed co-op run waits under TIME for its players to come back.
    bool m_callsTimeForOwner;
};

} // namespace hrd::net

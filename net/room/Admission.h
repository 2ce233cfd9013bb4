#pragma once

#include "net/room/FinishedRuns.h"
#include "net/room/RoomOptions.h"
#include "net/room/Seating.h"
#include "net/room/UnloggedMessages.h"

namespace hrd::net {

/// Answers a Join: with the seat that it claims, a new seat, a place to watch from, or a denial.
class Admission
{
public:
    Admission(const RoomOptions &options, RoomLog &log, Peers &peers, Seating &seating,
              const UnloggedMessages &unlogged, FinishedRuns &finished);

    void join(Peer &peer, const Join &join);
    /// For a room that has shut down: the peer gets only the endings that it has missed.
    void joinClosedRoom(const Peer &peer, const Join &join, const Reason &reason);
    void ban(const std::string &origin, Path path);
    /// The banned origins that came by any of `paths`.
    [[nodiscard]] std::vector<std::string> bans(std::initializer_list<Path> paths) const;

private:
    /// False if the claim names no run that has ended here with the peer in it.
    bool sendMissedEndings(const Peer &peer, const SeatClaim &claim);
    void joinAsNewcomer(Peer &peer, bool wantsSeat);
    void deny(const Peer &peer, ReasonCode reason);
    [[nodiscard]] PlayerId idleBotSeat(std::optional<Skill> skill) const;

    int m_maxSpectators;
    /// A room that moves or was restored may never have heard of a run that a seat saw begin.
    bool m_mayLackRuns;
    RoomLog &m_log;
    Peers &m_peers;
    Seating &m_seating;
    const UnloggedMessages &m_unlogged;
    FinishedRuns &m_finished;
    std::map<std::string, Path> m_banned;
};

} // namespace hrd::net

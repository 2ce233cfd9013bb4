#include "net/room/Admission.h"

#include "net/codec/Digest.h"
#include "net/codec/Protocol.h"
#include "net/peer/Refusals.h"

#include <utility>

namespace hrd::net {

namespace {

PlayerId holderOf(const RoomState &room, const SeatClaim &claim)
{
    if (claim.token.empty()
        || (!claim.runId.empty() && (!room.run || room.run->setup.runId != claim.runId)))
        return nobody;
    const auto seat = std::ranges::find(room.roster.players, digest(claim.token), &Seat::tokenHash);
    return seat == room.roster.players.end() ? nobody : seat->id;
}

} // namespace

Admission::Admission(Hello build, int maxSpectators, RoomLog &log, Peers &peers, Seating &seating,
                     const UnloggedMessages &unlogged)
    : m_build(std::move(build))
    , m_maxSpectators(maxSpectators)
    , m_log(log)
    , m_peers(peers)
    , m_seating(seating)
    , m_unlogged(unlogged)
{
}

bool Admission::take(Peer &peer, const Message &message)
{
    const auto *hello = messageAs<Notice, Hello>(message);
    if (hello && peer.stage == Peer::Stage::AwaitingHello) {
        peer.stage = Peer::Stage::AwaitingJoin;
        if (const std::optional<std::string> difference = mismatch(m_build, *hello))
            refuse(peer, *difference);
        return true;
    }
    const auto *request = messageAs<Notice, Join>(message);
    if (request && peer.stage == Peer::Stage::AwaitingJoin) {
        join(peer, *request);
        return true;
    }
    return false;
}

void Admission::ban(const std::string &origin)
{
    // What comes from inside this process has no origin.
    if (!origin.empty() && m_banned.insert(origin).second)
        m_peers.banFromAudience(origin);
}

void Admission::catchUp(const Peer &peer)
{
    if (m_finished.seq > peer.behindAfterSeq)
        m_peers.send(peer, Snapshot{m_finished});
    m_peers.send(peer, Snapshot{m_log.state()});
}

void Admission::join(Peer &peer, const Join &join)
{
    peer.entrant = join.entrant;
    const SeatClaim claim = peer.right == Right::Watch ? SeatClaim() : join.claim;
    const PlayerId holder =
        peer.right == Right::Bot ? idleBotSeat() : holderOf(m_log.state(), claim);
    if (holder != nobody) {
        m_seating.restore(peer, holder, claim.token);
    } else if (m_banned.contains(peer.origin)) {
        refuse(peer, refusals::banned);
    } else if (const PlayerId former = holderOf(m_finished, claim);
               m_finished.run && claim.runId == m_finished.run->setup.runId
               && (former != nobody || claim.token.empty())) {
        m_peers.send(
            peer, m_log.welcome(former, former == nobody ? Standing::Watching : Standing::Seated));
        m_peers.send(peer, Snapshot{m_finished});
        joinAfresh(peer, join.wantsSeat);
    } else if (claim.runId.empty() || claim.token.empty()) {
        joinAfresh(peer, join.wantsSeat);
    } else {
        refuse(peer, QT_TRANSLATE_NOOP("Room", "that seat is not part of the run in this room"));
    }
}

void Admission::joinAfresh(Peer &peer, bool wantsSeat)
{
    const bool sitsAtOnce = wantsSeat && m_seating.standingOf(peer) == Standing::Seated;
    if (peer.right == Right::Bot && !sitsAtOnce)
        refuse(peer, QT_TRANSLATE_NOOP("Room", "there is no seat for a bot"));
    else if (!sitsAtOnce && m_peers.guests() + m_unlogged.ownAudience() >= m_maxSpectators)
        refuse(peer, refusals::full);
    else if (wantsSeat)
        m_seating.offerSeat(peer);
    else
        m_seating.welcome(peer);
}

/// In a resumed run, the server's new bots take the old ones' seats.
PlayerId Admission::idleBotSeat() const
{
    for (const Seat &seat : m_log.state().roster.players) {
        if (seat.bot && !m_peers.ofPlayer(seat.id))
            return seat.id;
    }
    return nobody;
}

void Admission::refuse(const Peer &peer, std::string reason)
{
    m_peers.send(peer, Refuse{std::move(reason)});
    m_peers.hangUp(peer.id);
}

} // namespace hrd::net

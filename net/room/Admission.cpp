#include "net/room/Admission.h"

#include "net/codec/SeatToken.h"

namespace hrd::net {

namespace {

bool holdsRun(const RoomState &room, const std::string &runId)
{
    return room.run && room.run->setup.runId == runId;
}

} // namespace

Admission::Admission(const RoomOptions &options, RoomLog &log, Peers &peers, Seating &seating,
                     const UnloggedMessages &unlogged, FinishedRuns &finished)
    : m_maxSpectators(options.maxSpectators)
    , m_mayLackRuns(options.movable || options.takeover)
    , m_log(log)
    , m_peers(peers)
    , m_seating(seating)
    , m_unlogged(unlogged)
    , m_finished(finished)
{
}

void Admission::ban(const std::string &origin, Path path)
{
    // What comes from inside this process has no origin.
    if (!origin.empty() && m_banned.size() < maxBans && m_banned.emplace(origin, path).second)
        m_peers.banFromAudience(origin);
}

std::vector<std::string> Admission::bans(std::initializer_list<Path> paths) const
{
    std::vector<std::string> origins;
    for (const auto &[origin, path] : m_banned) {
        if (std::ranges::count(paths, path) > 0)
            origins.push_back(origin);
    }
    return origins;
}

void Admission::join(Peer &peer, const Join &join)
{
    const RoomState &room = m_log.state();
    const SeatClaim claim = peer.right == AccessRight::Watch ? SeatClaim() : join.claim;
    const bool isBot = peer.right == AccessRight::Bot;
    peer.entrant = join.entrant;
    peer.seen = join.seen;
    peer.couchOf = holderOf(room, join.couchToken);
    peer.botSkill = isBot ? join.botSkill : std::nullopt;

    const PlayerId holder = isBot ? idleBotSeat(peer.botSkill) : holderOf(room, claim.token);
    if (holder == nobody && peer.right == AccessRight::Return) {
        // If its seat has only just lapsed, it dials again and is told that its key is wrong.
        m_peers.hangUp(peer.id);
        return;
    }
    if (holder == nobody && m_banned.contains(peer.origin)) {
        deny(peer, ReasonCode::Banned);
        return;
    }
    // If the room still holds the run, the snapshot already shows its end.
    const bool isCurrent = holdsRun(room, claim.runId) && (holder != nobody || claim.token.empty());
    const bool isKnown =
        isCurrent || sendMissedEndings(peer, claim) || (m_mayLackRuns && holder != nobody);
    if (!isKnown && !claim.runId.empty() && !claim.token.empty() && !claim.orNewSeat) {
        deny(peer, ReasonCode::SeatNotInRun);
    } else if (holder != nobody) {
        m_finished.noteReturn(holder);
        m_seating.restore(peer, holder, claim.token);
    } else {
        joinAsNewcomer(peer, join.wantsSeat);
    }
}

void Admission::joinClosedRoom(const Peer &peer, const Join &join, const Reason &reason)
{
    if (sendMissedEndings(peer, join.claim))
        m_peers.send(peer, Goodbye{reason});
    else
        m_peers.send(peer, Denied{reason});
    m_peers.hangUp(peer.id);
}

/// A player who kept their seat through later runs is sent those endings too.
bool Admission::sendMissedEndings(const Peer &peer, const SeatClaim &claim)
{
    bool isFromClaimedRun = false;
    bool sentAny = false;
    for (const FinishedRuns::Ending &ending : m_finished.all()) {
        const bool isClaimed = holdsRun(ending.room, claim.runId);
        isFromClaimedRun = isFromClaimedRun || isClaimed;
        const PlayerId player = holderOf(ending.room, claim.token);
        if (claim.token.empty() ? isClaimed : isFromClaimedRun && player != nobody) {
            m_peers.send(peer, MissedEnding{player, ending.room});
            m_finished.noteReturn(player);
            sentAny = true;
        }
    }
    return sentAny;
}

void Admission::joinAsNewcomer(Peer &peer, bool wantsSeat)
{
    const bool sitsAtOnce = wantsSeat && m_seating.standingOf(peer) == Standing::Seated;
    if (peer.right == AccessRight::Bot && !sitsAtOnce)
        deny(peer, ReasonCode::NoSeatForBot);
    else if (!sitsAtOnce && m_peers.guests() + m_unlogged.ownAudience() >= m_maxSpectators)
        deny(peer, ReasonCode::RoomFull);
    else if (wantsSeat)
        m_seating.offerSeat(peer);
    else
        m_seating.sendPlacement(peer);
}

/// In a resumed run, each of the server's new bots takes the seat of an old one of its skill.
PlayerId Admission::idleBotSeat(std::optional<Skill> skill) const
{
    for (const Seat &seat : m_log.state().roster.players) {
        if (seat.bot && seat.botSkill.value_or(Skill::Average) == skill
            && !m_peers.ofPlayer(seat.id))
            return seat.id;
    }
    return nobody;
}

void Admission::deny(const Peer &peer, ReasonCode reason)
{
    m_peers.send(peer, Denied{{reason}});
    m_peers.hangUp(peer.id);
}

} // namespace hrd::net

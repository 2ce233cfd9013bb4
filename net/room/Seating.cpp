#include "net/room/Seating.h"

#include "game/run/NewRun.h"
#include "game/run/Profile.h"
#include "net/codec/Digest.h"
#include "net/text/PlayerText.h"

#include <utility>

namespace hrd::net {

namespace {

/// The bot whose seat a latecomer would get.
const Seat *lastBot(const Roster &roster)
{
    const auto bot = std::find_if(roster.players.rbegin(), roster.players.rend(),
                                  [](const Seat &seat) { return seat.bot; });
    return bot == roster.players.rend() ? nullptr : &*bot;
}

int freeSlot(const Roster &roster)
{
    int slot = 0;
    while (std::ranges::count(roster.players, slot, &Seat::slot) > 0)
        ++slot;
    return slot;
}

} // namespace

Seating::Seating(const Content &content, const RoomOptions &options, RoomLog &log, Peers &peers,
                 SecretSource drawSecret)
    : m_content(content)
    , m_log(log)
    , m_peers(peers)
    , m_drawSecret(std::move(drawSecret))
    , m_isMovable(options.movable)
{
    if (options.takeover && options.takeover->succession.secrets)
        m_nextId = options.takeover->succession.secrets->nextPlayerId;
    m_nextId = nextId();
}

int Seating::nextId() const
{
    int next = m_nextId;
    for (const Seat &seat : m_log.state().roster.players)
        next = std::max(next, int(seat.id) + 1);
    if (const std::optional<RunState> &run = m_log.state().run) {
        for (const Player &player : run->players)
            next = std::max(next, int(player.seat.id) + 1);
    }
    return next;
}

void Seating::completeRoster()
{
    const RoomState &room = m_log.state();
    m_nextId = nextId();
    m_log.editRoster([this](Roster &roster) {
        std::erase_if(roster.players,
                      [](const Seat &seat) { return seat.presence == PresenceState::Left; });
        chooseHost(roster);
    });
    for (const Seat &seat : room.roster.players) {
        if (room.liveRun() && !room.run->player(seat.id))
            m_log.append(lateJoin(m_content, *room.run, seat));
    }
}

/// The snapshot already holds them. The client learns from them whether a purchase arrived, and
/// can pass them on to the next host.
void Seating::sendMissedEntries(const Peer &peer)
{
    const bool isContinuous = m_log.recent().continues(peer.seen);
    if (peer.player == nobody || (!isContinuous && !m_isMovable))
        return;
    for (Entry &entry : m_log.recent().after(isContinuous ? peer.seen.seq : 0))
        m_peers.send(peer, std::move(entry));
}

void Seating::sendPlacement(Peer &peer, const std::string &token)
{
    const Placement placement{peer.player, peer.standing, token};
    if (std::exchange(peer.stage, Peer::Stage::In) == Peer::Stage::In) {
        m_peers.send(peer, placement);
        return;
    }
    m_peers.send(peer, Welcome{placement, m_log.clockReading()});
    sendMissedEntries(peer);
    m_peers.send(peer, Snapshot{m_log.state()});
}

Standing Seating::standingOf(const Peer &peer) const
{
    const RoomState &room = m_log.state();
    if (peer.right == AccessRight::Watch)
        return Standing::WatchCode;
    const bool hasRoom = std::ssize(room.roster.players) < maxPlayers
                         || (peer.right != AccessRight::Bot && lastBot(room.roster));
    if (!hasRoom)
        return Standing::RoomFull;
    return !room.run || room.run->phase == Phase::Shop ? Standing::Seated : Standing::RunBegun;
}

void Seating::offerSeat(Peer &peer)
{
    const Standing before = std::exchange(peer.standing, standingOf(peer));
    if (peer.standing == Standing::Seated)
        seat(peer);
    else if (peer.standing != before || peer.stage != Peer::Stage::In)
        sendPlacement(peer);
}

void Seating::seatWaiting()
{
    // Seating someone may dismiss a bot, so the peers are looked up one by one.
    std::vector<PeerId> waiting;
    for (const auto &[id, peer] : m_peers.all()) {
        if (peer.standing == Standing::RoomFull || peer.standing == Standing::RunBegun)
            waiting.push_back(id);
    }
    for (const PeerId id : waiting) {
        if (Peer *peer = m_peers.find(id))
            offerSeat(*peer);
    }
}

void Seating::seat(Peer &peer)
{
    const RoomState &room = m_log.state();
    const std::string token = m_drawSecret();
    peer.player = PlayerId(m_nextId++);
    if (peer.right == AccessRight::Owner)
        m_owner = peer.player;
    sendPlacement(peer, token);
    if (std::ssize(room.roster.players) == maxPlayers)
        dismiss(lastBot(room.roster)->id, ReasonCode::SeatGivenToPlayer);

    const Seat seat{vetted(peer.entrant, peer.player),
                    peer.player,
                    freeSlot(room.roster),
                    PresenceState::Here,
                    peer.right == AccessRight::Bot,
                    false,
                    {},
                    digest(token),
                    peer.botSkill,
                    peer.couchOf};
    m_log.editRoster([&](Roster &roster) {
        roster.players.push_back(seat);
        chooseHost(roster);
    });
    if (room.run)
        m_log.append(lateJoin(m_content, *room.run, seat));
}

void Seating::restore(Peer &peer, PlayerId player, const std::string &token)
{
    if (const Peer *stale = m_peers.ofPlayer(player)) {
        m_peers.send(*stale, Goodbye{{ReasonCode::SeatTakenOver}});
        m_peers.hangUp(stale->id);
    }
    peer.player = player;
    peer.standing = Standing::Seated;
    if (peer.right == AccessRight::Owner)
        m_owner = player;
    m_log.append(Presence{player, PresenceState::Here});
    m_log.editRoster([this](Roster &roster) { chooseHost(roster); });
    sendPlacement(peer, token);
}

void Seating::vacate(PlayerId player)
{
    if (!m_log.state().seat(player))
        return;
    if (Peer *peer = m_peers.ofPlayer(player)) {
        peer->player = nobody;
        peer->standing = Standing::Watching;
    }
    m_log.append(Presence{player, PresenceState::Left});
    m_log.editRoster([&](Roster &roster) {
        std::erase_if(roster.players, [player](const Seat &seat) { return seat.id == player; });
        chooseHost(roster);
    });
}

void Seating::dismiss(PlayerId player, ReasonCode reason)
{
    if (const Peer *peer = m_peers.ofPlayer(player)) {
        m_peers.send(*peer, Goodbye{{reason}});
        m_peers.hangUp(peer->id);
    }
    vacate(player);
}

void Seating::updateEntrant(Peer &peer, const Entrant &entrant)
{
    peer.entrant = entrant;
    m_log.editRoster([&](Roster &roster) {
        const auto seat = std::ranges::find(roster.players, peer.player, &Seat::id);
        if (seat == roster.players.end())
            return;
        if (m_log.state().liveRun())
            seat->assist = entrant.assist;
        else
            static_cast<Entrant &>(*seat) = vetted(entrant, seat->id);
    });
}

Entrant Seating::vetted(Entrant entrant, PlayerId player) const
{
    std::vector<std::string> taken;
    for (const Seat &seat : m_log.state().roster.players) {
        if (seat.id != player)
            taken.push_back(seat.name);
    }
    entrant.name = distinctName(entrant.name, taken);
    entrant.batterId = findOrFirst(m_content.batters, entrant.batterId).id;
    entrant.level = std::min(entrant.level, m_content.tuning.levels.cap);
    std::erase_if(entrant.cosmetics,
                  [this](const std::string &id) { return !find(m_content.cosmetics, id); });
    std::vector<std::string> &unlocks = entrant.unlocks;
    std::erase_if(unlocks,
                  [this](const std::string &id) { return !isUnlockForARun(m_content, id); });
    std::ranges::sort(unlocks);
    unlocks.erase(std::unique(unlocks.begin(), unlocks.end()), unlocks.end());
    return entrant;
}

/// The player whose window holds the room; failing that, the longest-seated person. A couch seat is
/// always younger than the seat that brought it.
void Seating::chooseHost(Roster &roster) const
{
    roster.host = nobody;
    for (const Seat &seat : roster.players) {
        if (seat.id == m_owner) {
            roster.host = seat.id;
            return;
        }
        if (!seat.bot && (roster.host == nobody || seat.id < roster.host))
            roster.host = seat.id;
    }
}

} // namespace hrd::net

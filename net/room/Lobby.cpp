#include "net/room/Lobby.h"

#include "game/core/Overloaded.h"
#include "game/run/ExtraInnings.h"
#include "game/run/NewRun.h"
#include "game/run/RunKinds.h"
#include "net/codec/Digest.h"

#include <utility>

namespace hrd::net {

namespace {

void clearReady(Roster &roster)
{
    for (Seat &seat : roster.players)
        seat.ready = false;
}

} // namespace

Lobby::Lobby(const Content &content, RoomOptions options, RoomLog &log, Peers &peers,
             Seating &seating, Admission &admission, Successors &successors,
             SecretSource drawSecret)
    : m_content(content)
    , m_options(std::move(options))
    , m_log(log)
    , m_peers(peers)
    , m_seating(seating)
    , m_admission(admission)
    , m_successors(successors)
    , m_drawSecret(std::move(drawSecret))
{
    if (rulesetFor(m_options.mode).startsAtOnce)
        m_options.startAt = 1;
}

void Lobby::recallBots()
{
    for (const Seat &seat : m_log.state().roster.players) {
        if (seat.bot)
            m_botsWanted.push_back(seat.botSkill.value_or(Skill::Average));
    }
}

void Lobby::editSeat(PlayerId player, auto edit)
{
    m_log.editRoster([&](Roster &roster) {
        const auto seat = std::ranges::find(roster.players, player, &Seat::id);
        if (seat != roster.players.end() && !m_log.state().run)
            edit(*seat);
    });
}

void Lobby::take(Peer &peer, const LobbyRequest &request)
{
    const RoomState &room = m_log.state();
    const bool isHost = peer.player != nobody && peer.player == room.roster.host;
    std::visit(
        Overloaded{[&](const SeatUpdate &each) { m_seating.updateEntrant(peer, each.entrant); },
                   [&](const ChangePlace &each) { changePlace(peer, each.wantsSeat); },
                   [&](const LobbyReady &each) {
                       editSeat(peer.player, [&](Seat &seat) { seat.ready = each.ready; });
                   },
                   [&](const Vote &each) {
                       editSeat(peer.player, [&](Seat &seat) {
                           seat.vote = find(m_content.parks, each.parkId) ? each.parkId : "";
                       });
                   },
                   [&](const BackToLobby &) {
                       if (room.seat(peer.player) && room.run && !room.liveRun()
                           && room.playingOn.empty())
                           reopen();
                   },
                   [&](const PlayOn &) {
                       if (room.seat(peer.player) && offersExtraInnings(room)
                           && std::ranges::count(room.playingOn, peer.player) == 0)
                           m_log.append(PlayOn{peer.player});
                   },
                   [&](const Setup &each) {
                       if (isHost)
                           choose(each);
                   },
                   [&](const BattingOrder &each) {
                       if (isHost)
                           reorder(each.order);
                   },
                   [&](const Kick &each) {
                       if (isHost)
                           kick(each);
                   },
                   [&](const AddBot &each) {
                       if (isHost && !room.run && std::ssize(room.roster.players) < maxPlayers)
                           m_botsWanted.push_back(each.skill);
                   },
                   [&](const RequestStart &) {
                       if (isHost && !room.run && room.notReady().empty())
                           startRun();
                   }},
        request);
}

void Lobby::changePlace(Peer &peer, bool wantsSeat)
{
    if (wantsSeat && peer.player == nobody) {
        m_seating.offerSeat(peer);
    } else if (!wantsSeat && peer.right != AccessRight::Owner
               && (peer.player == nobody || !m_log.state().run)) {
        m_seating.vacate(peer.player);
        peer.standing = Standing::Watching;
        m_seating.sendPlacement(peer);
    }
}

void Lobby::choose(const Setup &setup)
{
    const Setup before = m_log.state().setup;
    const bool changesTheRun = !setup.isSameRunAs(before);
    if (setup == before || !isPlayable(m_content, setup) || (changesTheRun && m_log.state().run))
        return;
    m_log.append(setup);
    if (changesTheRun)
        m_log.editRoster(clearReady);
}

void Lobby::reorder(const std::vector<PlayerId> &order)
{
    m_log.editRoster([&](Roster &roster) {
        if (m_log.state().run
            || !std::ranges::is_permutation(order, roster.players, {}, {}, &Seat::id))
            return;
        std::ranges::sort(roster.players, {},
                          [&](const Seat &seat) { return std::ranges::find(order, seat.id); });
    });
}

void Lobby::kick(const Kick &request)
{
    if (request.player == m_log.state().roster.host)
        return;
    if (const Peer *peer = m_peers.ofPlayer(request.player); peer && request.ban)
        m_admission.ban(peer->origin, peer->path);
    m_successors.forget(request.player);
    m_seating.dismiss(request.player, ReasonCode::Kicked);
}

void Lobby::startRun()
{
    const RoomState &room = m_log.state();
    // The seed is public, so it is generated separately from the run's id.
    const Seed drawn = Seed(std::stoul(digest(m_drawSecret()).substr(0, 7), nullptr, 16));
    const RunSetup setup{.runId = m_drawSecret(),
                         .seed = drawn,
                         .mode = m_options.mode,
                         .ranked =
                             !room.setup.seed && !m_options.autoplay && m_options.timeScale == 1,
                         .drill = m_options.drill};
    const std::vector<Seat> &seats = room.roster.players;
    m_log.append(
        newRun(m_content, setupFor(m_content, setup, room.setup, seats, m_options.today()), seats));
}

bool Lobby::followUp()
{
    const RoomState &room = m_log.state();
    const std::vector<Seat> &seats = room.roster.players;
    if (!room.run && m_options.startAt > 0 && std::ssize(seats) >= m_options.startAt) {
        startRun();
        return true;
    }
    if (offersExtraInnings(room) && !room.playingOn.empty()
        && undecidedOnExtraInnings(room).empty()) {
        m_log.append(startExtraInnings(m_content, *room.run, seats));
        return true;
    }
    // A finished run waits only for people who are there to look at it.
    const auto keepsItOpen = [&](const Seat &seat) {
        return !seat.bot && (room.liveRun() || seat.isIn());
    };
    if (room.run && std::ranges::none_of(seats, keepsItOpen)) {
        reopen();
        return true;
    }
    // In a lobby that has moved, a player who has not followed it loses their seat.
    const auto absent = std::ranges::find(seats, PresenceState::Away, &Seat::presence);
    if (!room.run && absent != seats.end()) {
        m_seating.vacate(absent->id);
        return true;
    }
    if (room.roster.host == nobody && !seats.empty()) {
        m_seating.dismiss(seats.back().id, ReasonCode::EveryoneLeft);
        return true;
    }
    return false;
}

void Lobby::reopen()
{
    const RoomState &room = m_log.state();

    m_log.append(BackToLobby());
    for (const Seat &seat : std::vector(room.roster.players)) {
        if (!m_peers.ofPlayer(seat.id))
            m_seating.vacate(seat.id);
    }
    m_log.editRoster([](Roster &roster) {
        clearReady(roster);
        for (Seat &seat : roster.players)
            seat.presence = PresenceState::Here;
    });
}

std::vector<Skill> Lobby::takeBotsWanted()
{
    return std::exchange(m_botsWanted, {});
}

} // namespace hrd::net

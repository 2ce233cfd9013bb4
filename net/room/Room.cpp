#include "net/room/Room.h"

#include "game/core/Overloaded.h"
#include "net/text/Sentences.h"

#include <utility>

namespace hrd::net {

namespace {

GameClock clockOf(const RoomOptions &options, RealTime now, const RoomState &saved)
{
    // Rounded as it is on the wire, so that every client runs at the same speed.
    return {now, saved.time, Hundredths::of(options.timeScale).value()};
}

} // namespace

Room::Room(const Content &content, const Hello &build, const RoomOptions &options,
           const SecretSource &drawSecret, RealTime now, const RoomState &saved)
    : m_build(build)
    , m_rules(content)
    , m_waits(clockOf(options, now, saved))
    , m_log(saved, clockOf(options, now, saved), m_peers, m_waits)
    , m_seating(content, m_log, m_peers, drawSecret)
    , m_unlogged(m_log, m_peers)
    , m_admission(options.maxSpectators, m_log, m_peers, m_seating, m_unlogged, m_finished)
    , m_lobby(content, options, m_log, m_peers, m_seating, m_admission, drawSecret)

    , m_isResuming(saved.liveRun() != nullptr)
{
    Setup setup = saved.run ? saved.setup : options.setup;
    setup.parkId = findOrFirst(content.parks, setup.parkId).id;
    m_log.append(setup);
    for (const Seat &seat : saved.roster.players)
        m_log.append(Presence{seat.id, PresenceState::Reconnecting});
}

void Room::connect(PeerId id, AccessRight right, std::string origin, RealTime now)
{
    const double scale = m_log.clock().scale;
    m_peers.add({.id = id,
                 .right = right,
                 .origin = std::move(origin),
                 .lastHeard = now,
                 .commands = {20 * scale, 200 * scale}});
}

void Room::receive(PeerId id, const Message &message, RealTime now)
{
    Peer *peer = m_peers.find(id);
    if (!peer)
        return;
    m_log.setTime(now);
    const auto join = [&](const Join &request) {
        if (m_shutDown)
            m_admission.joinClosedRoom(*peer, request, *m_shutDown);
        else
            m_admission.join(*peer, request);
    };
    const auto read = Overloaded{[](const Entry &) {}, // Only the room writes the log.
                                 [&](const Command &command) { take(*peer, command); },
                                 [&](const LobbyRequest &request) { m_lobby.take(*peer, request); },
                                 [&](const Notice &notice) { take(*peer, notice); }};
    std::visit(Overloaded{[](AwaitingJoin) {},
                          [&](const Rejection &rejection) { reject(id, rejection); }, join,
                          [&](AlreadyIn) { std::visit(read, message); }},
               advanceHandshake(*peer, message, m_build, now));

    if (!messageAs<Notice, AtBatPose>(message) && !messageAs<Notice, Ping>(message))
        settle();
}

void Room::take(Peer &peer, const Command &command)
{
    m_log.append(m_rules.decide(state(), peer.player, command).events);
}

void Room::take(Peer &peer, const Notice &notice)
{
    dispatch<ToRoom>(notice,
                     Overloaded{[&](const Leave &) { leave(peer); },
                                [&](const Pause &each) { pause(peer, each.paused); },
                                [&](const ComeBack &) { comeBack(peer); },
                                [&](const Ping &each) { m_unlogged.take(peer, each); },
                                [&](const Chat &each) { m_unlogged.take(peer, each); },
                                [&](const Cheer &each) { m_unlogged.take(peer, each); },
                                [&](const AtBatPose &each) { m_unlogged.take(peer, each); }});
}

void Room::leave(const Peer &peer)
{
    if (peer.right == AccessRight::Owner) {
        shutDown(ReasonCode::HostLeft);
        return;
    }
    const PlayerId player = peer.player;
    m_peers.hangUp(peer.id);
    m_seating.vacate(player);
}

void Room::pause(const Peer &peer, bool paused)
{
    const RunState *run = state().liveRun();
    if (run && peer.player != nobody && run->batter() == peer.player)
        m_waits.setBatterPaused(paused, m_log.now());
}

void Room::comeBack(const Peer &peer)
{
    const Seat *seat = state().seat(peer.player);
    if (seat && state().liveRun() && seat->presence == PresenceState::Away)
        m_log.append(Presence{seat->id, PresenceState::Here});
}

void Room::disconnect(PeerId id, RealTime now)
{
    m_log.setTime(now);
    drop(id);
    settle();
}

void Room::expel(PeerId id, Reason reason, RealTime now)
{
    m_log.setTime(now);
    reject(id, expulsion(std::move(reason)));
    settle();
}

void Room::reject(PeerId id, const Rejection &rejection)
{
    const Peer *peer = m_peers.find(id);
    if (!peer)
        return;
    for (const Notice &notice : rejection.lastMessages)
        m_peers.send(*peer, notice);
    if (!rejection.logLine.empty())
        m_logLines.push_back(rejection.logLine);
    drop(id);
}

void Room::drop(PeerId id)
{
    const Peer *peer = m_peers.find(id);
    const Seat *seat = peer ? state().seat(peer->player) : nullptr;
    m_peers.hangUp(id);
    if (seat && !state().run)
        m_seating.vacate(seat->id);
    else if (seat && seat->presence == PresenceState::Here)
        m_log.append(Presence{seat->id, PresenceState::Reconnecting});
}

void Room::noteBacklog(PeerId id, std::size_t bytes)
{
    if (Peer *peer = m_peers.find(id);
        peer && peer->noteBacklog(bytes, state().seq, m_log.realNow()))
        catchUp(*peer);
}

/// For a peer that has been sent no events for a while.
void Room::catchUp(const Peer &peer)
{
    for (const FinishedRuns::Ending &ending : m_finished.all()) {
        if (ending.room.seq > peer.behindAfterSeq && ending.room.seq < state().seq)
            m_peers.send(peer, Snapshot{ending.room});
    }
    m_peers.send(peer, Snapshot{state()});
}

void Room::receiveFromAudience(const std::string &audience, const Message &message, RealTime now)
{
    m_log.setTime(now);
    if (const auto *notice = std::get_if<Notice>(&message); notice && !m_shutDown)
        m_unlogged.takeFromAudience(audience, *notice);
}

void Room::tick(RealTime now)
{
    m_log.setTime(now);
    for (const auto &[id, reason] : m_timeouts.check(m_peers.all(), now))
        reject(id, {.logLine = logLineFor(reason)});
    if (!m_shutDown)
        m_unlogged.pulse();
    settle();
}

void Room::shutDown(ReasonCode reason)
{
    if (m_shutDown)
        return;
    m_shutDown = {reason};
    sendEveryoneAway(reason);
}

void Room::sendEveryoneAway(ReasonCode reason)
{
    while (!m_peers.all().empty()) {
        const Peer &peer = m_peers.all().begin()->second;
        if (peer.behindSince)
            catchUp(peer);
        m_peers.send(peer, Goodbye{{reason}});
        m_peers.hangUp(peer.id);
    }
    m_peers.sendToAudience(Goodbye{{reason}});
}

void Room::settle()
{
    if (m_shutDown)
        return;
    do {
        rememberEnding();
        m_seating.seatWaiting();
    } while (step());
}

void Room::rememberEnding()
{
    if (!state().run || state().liveRun())
        return;
    std::vector<PlayerId> absent;
    for (const Seat &seat : state().roster.players) {
        if (!seat.bot && !m_peers.ofPlayer(seat.id))
            absent.push_back(seat.id);
    }
    m_finished.add(state(), std::move(absent));
}

/// Performs one automatic action that the room's state calls for. False if there is none.
bool Room::step()
{
    const std::int64_t before = state().seq;
    const RunState *run = state().liveRun();
    if (run && m_peers.ofPlayer(state().roster.host) && std::exchange(m_isResuming, false)) {
        m_log.append(CoopRules::resume(state()));
        return true;
    }
    if (m_lobby.followUp())
        return true;
    if (run)
        m_log.append(m_rules.followUp(*run));
    if (state().seq != before)
        return true;

    const std::optional<Event> next = m_waits.review(state(), m_log.now());
    if (next && std::holds_alternative<BackToLobby>(*next)) {
        sendEveryoneAway(ReasonCode::EveryoneAway);
        m_lobby.reopen();
    } else if (next) {
        m_log.append(*next);
    }
    return next.has_value();
}

AudienceFeed Room::opening(RealTime now)
{
    m_log.setTime(now);
    return {{Notice(build()), Notice(m_log.clockReading()), Notice(Snapshot{state()})}};
}

RoomOutput Room::takeOutput()
{
    return {m_peers.takeDeliveries(), m_log.takeEntries(), m_peers.takeAudienceFeed(),
            m_lobby.takeBotsWanted(), std::exchange(m_logLines, {})};
}

} // namespace hrd::net

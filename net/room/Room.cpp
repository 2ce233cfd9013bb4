#include "net/room/Room.h"

#include "game/core/Overloaded.h"
#include "net/peer/Refusals.h"

#include <utility>

namespace hrd::net {

namespace {

constexpr Millis checkInterval{100};

GameClock clockOf(const RoomOptions &options, RealTime now, const RoomState &saved)
{
    // In its wire form, so that every client runs at the same speed.
    return {now, saved.time, Hundredths::of(options.timeScale).value()};
}

} // namespace

Room::Room(const Content &content, const Hello &build, const RoomOptions &options,
           const SecretSource &drawSecret, RealTime now, const RoomState &saved)
    : m_rules(content)
    , m_waits(clockOf(options, now, saved))
    , m_log(saved, clockOf(options, now, saved), m_peers, m_waits)
    , m_seating(content, m_log, m_peers, drawSecret)
    , m_unlogged(m_log, m_peers)
    , m_admission(build, options.maxSpectators, m_log, m_peers, m_seating, m_unlogged)
    , m_lobby(content, options, m_log, m_peers, m_seating, m_admission, drawSecret)
    , m_lastCheck(now)
    , m_callsTimeForOwner(saved.liveRun() && saved.roster.players.size() > 1)
{
    Setup setup = saved.run ? saved.setup : options.setup;
    setup.parkId = findOrFirst(content.parks, setup.parkId).id;
    m_log.append(setup);
    for (const Seat &seat : saved.roster.players)
        m_log.append(Presence{seat.id, PresenceState::Reconnecting});
}

void Room::connect(PeerId id, Right right, std::string origin, RealTime now)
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
    const auto *notice = std::get_if<Notice>(&message);
    if (!peer->hears(message, now)) {
        expel(id, refusals::flood, now);
    } else if (peer->stage != Peer::Stage::In) {
        if (!m_admission.take(*peer, message))
            expel(id, refusals::badOpening, now);
    } else if (notice) {
        take(*peer, *notice);
    } else if (const auto *command = std::get_if<Command>(&message)) {
        take(*peer, *command);
    } else if (const auto *request = std::get_if<LobbyRequest>(&message)) {
        m_lobby.take(*peer, *request);
    }
    if (!messageAs<Notice, AtBatPose>(message) && !messageAs<Notice, Ping>(message))
        settle();
}

void Room::take(Peer &peer, const Command &command)
{
    const RunState *run = state().liveRun();
    if (!run || (std::holds_alternative<PlayBall>(command) && !state().mayPlayBall(peer.player)))
        return;
    const auto *time = std::get_if<TimeCall>(&command);
    if (time && !time->called && peer.player != run->timeCaller
        && peer.player != state().roster.host)
        return;
    m_log.append(m_rules.decide(*run, peer.player, command).events);
}

void Room::take(Peer &peer, const Notice &notice)
{
    std::visit(Overloaded{[&](const Pause &each) { pause(peer, each.paused); },
                          [&](const Leave &) {
                              if (peer.right == Right::Owner) {
                                  close(QT_TRANSLATE_NOOP("Room", "The host left the game"));
                                  return;
                              }
                              const PlayerId player = peer.player;
                              m_peers.hangUp(peer.id);
                              m_seating.vacate(player);
                          },
                          [&](const auto &each) {
                              if constexpr (requires { m_unlogged.take(peer, each); })
                                  m_unlogged.take(peer, each);
                          }},
               notice);
}

void Room::pause(const Peer &peer, bool paused)
{
    const Seat *seat = state().seat(peer.player);
    const RunState *run = state().liveRun();
    if (!seat || !run)
        return;
    if (seat->presence == PresenceState::Away && !paused)
        m_log.append(Presence{seat->id, PresenceState::Here});
    else if (run->batter() == seat->id)
        m_waits.setBatterPaused(paused, m_log.now());
}

void Room::disconnect(PeerId id, RealTime now)
{
    m_log.setTime(now);
    drop(id);
    settle();
}

void Room::expel(PeerId id, const std::string &why, RealTime now)
{
    if (const Peer *peer = m_peers.find(id)) {
        m_complaints.push_back("Dropped a peer: " + why);
        m_peers.send(*peer, expulsion(why));
        disconnect(id, now);
    }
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
        m_admission.catchUp(*peer);
}

void Room::hear(const std::string &audience, const Message &remark, RealTime now)
{
    m_log.setTime(now);
    m_unlogged.hear(audience, remark);
}

void Room::tick(RealTime now)
{
    m_log.setTime(now);
    if (now - m_lastCheck >= checkInterval)
        checkPeers(now);
    m_unlogged.pulse();
    settle();
}

/// Drops the peers that have gone silent, or have been too far behind for too long.
void Room::checkPeers(RealTime now)
{
    const RealTime deaf = deafTime(now - std::exchange(m_lastCheck, now));
    std::vector<PeerId> lost;
    for (auto &[id, peer] : m_peers.all()) {
        if (const std::optional<std::string> why = peer.check(Peer::silenceLimit, deaf, now)) {
            m_complaints.push_back("Dropped a peer: " + *why);
            lost.push_back(id);
        }
    }
    for (const PeerId id : lost)
        drop(id);
}

void Room::close(const std::string &reason)
{
    while (!m_peers.all().empty()) {
        const Peer &peer = m_peers.all().begin()->second;
        if (peer.behindSince)
            m_admission.catchUp(peer);
        m_peers.send(peer, Goodbye{reason});
        m_peers.hangUp(peer.id);
    }
    m_peers.tellAudience(Goodbye{reason});
}

void Room::settle()
{
    do
        m_seating.seatWaiting();
    while (step());
}

/// Does one thing that follows from the room as it stands. False once there is none.
bool Room::step()
{
    const std::int64_t before = state().seq;
    const RunState *run = state().liveRun();
    if (const Peer *host = m_peers.ofPlayer(state().roster.host);
        run && host && std::exchange(m_callsTimeForOwner, false))
        m_log.append(TimeCall{host->player, true});
    else if (m_lobby.followUp())
        return true;
    else if (run && run->setup.mode == Mode::Practice && run->phase == Phase::Map)
        m_log.append(m_rules.decide(*run, state().roster.host, PlayBall{run->inning}).events);
    else if (run)
        m_log.append(m_rules.followUp(*run));
    if (state().seq != before)
        return true;

    const std::optional<Event> next = m_waits.review(state(), m_log.now());
    if (next && std::holds_alternative<BackToLobby>(*next)) {
        close(QT_TRANSLATE_NOOP("Room", "Everyone was away for ten minutes"));
        m_lobby.reopen();
    } else if (next) {
        m_log.append(*next);
    }
    return next.has_value();
}

AudienceFeed Room::opening(RealTime now)
{
    m_log.setTime(now);
    return {{Notice(build()), Notice(m_log.welcome(nobody, Standing::Watching)),
             Notice(Snapshot{state()})}};
}

RoomOutput Room::takeOutput()
{
    return {m_peers.takeDeliveries(), m_log.takeEntries(), m_peers.takeAudienceFeed(),
            m_lobby.takeBotsWanted(), std::exchange(m_complaints, {})};
}

} // namespace hrd::net

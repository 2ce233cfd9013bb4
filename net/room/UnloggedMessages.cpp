#include "net/room/UnloggedMessages.h"

#include "net/text/PlayerText.h"

namespace hrd::net {

namespace {

/// An edge that has not reported for this long is taken to be gone.
constexpr Millis tallyLife{5000};
constexpr int mostSpectators = 100'000'000;

} // namespace

UnloggedMessages::UnloggedMessages(const RoomLog &log, Peers &peers)
    : m_log(log)
    , m_peers(peers)
{
}

void UnloggedMessages::take(Peer &peer, const AtBatPose &pose)
{
    const RunState *run = m_log.state().liveRun();
    if (run && run->turn && run->batter() == peer.player)
        m_peers.broadcast(Notice(pose), &peer);
}

void UnloggedMessages::take(Peer &peer, const Chat &chat)
{
    const std::string text = cleanChat(chat.text);
    if (text.empty() || !peer.talk.allows(m_log.realNow()))
        return;
    if (const Seat *seat = m_log.state().seat(peer.player))
        m_peers.broadcast(Notice(Chat{seat->id, seat->name, text}));
    else
        spectatorChat(peer.entrant.name, text);
}

void UnloggedMessages::take(Peer &peer, const Cheer & /*cheer*/)
{
    if (!peer.talk.allows(m_log.realNow()))
        return;
    if (peer.player != nobody)
        m_peers.broadcast(Notice(Cheer{peer.player}));
    else
        spectatorCheer();
}

void UnloggedMessages::take(Peer &peer, const Ping &ping)
{
    peer.roundTrip = ping.roundTrip;
    Pong answer = pong(peer.player != nobody && peer.player == m_log.state().roster.host);
    answer.sentAt = ping.sentAt;
    if (!peer.behindSince)
        m_peers.send(peer, std::move(answer));
}

void UnloggedMessages::hear(const std::string &audience, const Message &remark)
{
    if (const auto *watching = messageAs<Notice, Pong>(remark))
        m_audiences[audience] = {*watching, m_log.realNow()};
    else if (const auto *chat = messageAs<Notice, Chat>(remark))
        spectatorChat(chat->name, cleanChat(chat->text));
    else if (messageAs<Notice, Cheer>(remark))
        spectatorCheer();
}

void UnloggedMessages::spectatorChat(const std::string &name, const std::string &text)
{
    if (!text.empty() && m_log.state().setup.spectatorsChat && m_stands.allows(m_log.realNow()))
        m_peers.broadcast(Notice(Chat{nobody, cleanName(name), text}));
}

void UnloggedMessages::spectatorCheer()
{
    if (m_stands.allows(m_log.realNow()))
        m_peers.broadcast(Notice(Cheer()));
}

int UnloggedMessages::ownAudience() const
{
    const auto own = m_audiences.find({});
    return own == m_audiences.end() ? 0 : own->second.watching.spectators;
}

void UnloggedMessages::pulse()
{
    const RealTime now = m_log.realNow();
    if (now < m_nextPulse)
        return;
    m_nextPulse = now + pulseInterval;
    std::erase_if(m_audiences,
                  [now](const auto &each) { return now - each.second.heardAt > tallyLife; });
    m_peers.tellAudience(m_log.welcome(nobody, Standing::Watching));
    m_peers.tellAudience(pong(false));
}

Pong UnloggedMessages::pong(bool withNames) const
{
    Pong pong;
    const auto name = [&](const std::string &spectator) {
        if (withNames && pong.spectatorNames.size() < maxSpectatorNames)
            pong.spectatorNames.push_back(cleanName(spectator));
    };
    for (const auto &[id, peer] : m_peers.all()) {
        if (peer.player != nobody) {
            pong.pings.push_back({peer.player, peer.roundTrip});
        } else if (peer.stage == Peer::Stage::In) {
            pong.spectators += 1;
            name(peer.entrant.name);
        }
    }
    for (const auto &[audience, tally] : m_audiences) {
        pong.spectators += std::min(tally.watching.spectators, mostSpectators - pong.spectators);
        std::ranges::for_each(tally.watching.spectatorNames, name);
    }
    return pong;
}

} // namespace hrd::net

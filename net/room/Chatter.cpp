#include "net/room/Chatter.h"

#include "net/wire/Text.h"

namespace hrd {

Chatter::Chatter(const RoomLog &log, Peers &peers)
    : m_log(log)
    , m_peers(peers)
{
}

void Chatter::take(Peer &peer, const AtBatPose &pose)
{
    const RunState *run = m_log.state().liveRun();
    if (run && run->turn && run->batter() == peer.player)
        m_peers.broadcast(Notice(pose), &peer);
}

void Chatter::take(Peer &peer, const Chat &chat)
{
    const RealTime now = m_log.realNow();
    const Seat *seat = m_log.state().seat(peer.player);
    const std::string text = cleanChat(chat.text);
    if (!text.empty() && peer.talk.allows(now)
        && (seat || (m_log.state().setup.spectatorsChat && m_stands.allows(now))))
        m_peers.broadcast(
            Notice(Chat{peer.player, seat ? seat->name : cleanName(peer.entrant.name), text}));
}

void Chatter::take(Peer &peer, const Cheer & /*cheer*/)
{
    const RealTime now = m_log.realNow();
    if (peer.talk.allows(now) && (peer.player != nobody || m_stands.allows(now)))
        m_peers.broadcast(Notice(Cheer{peer.player}));
}

void Chatter::take(Peer &peer, const Ping &ping)
{
    peer.roundTrip = ping.roundTrip;
    const bool isHost = peer.player != nobody && peer.player == m_log.state().roster.host;
    Pong pong{.sentAt = ping.sentAt};
    for (const auto &[id, other] : m_peers.all()) {
        if (other.player != nobody) {
            pong.pings.push_back({other.player, other.roundTrip});
        } else if (other.stage == Peer::Stage::In) {
            pong.spectators += 1;
            if (isHost && pong.spectatorNames.size() < maxSpectatorNames)
                pong.spectatorNames.push_back(cleanName(other.entrant.name));
        }
    }
    if (!peer.behindSince)
        m_peers.send(peer, pong);
}

} // namespace hrd

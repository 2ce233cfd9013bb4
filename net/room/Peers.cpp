#include "net/room/Peers.h"

#include <utility>

namespace hrd::net {

Peer &Peers::add(Peer peer)
{
    const PeerId id = peer.id;
    return m_peers.insert_or_assign(id, std::move(peer)).first->second;
}

Peer *Peers::find(PeerId id)
{
    const auto found = m_peers.find(id);
    return found == m_peers.end() ? nullptr : &found->second;
}

Peer *Peers::ofPlayer(PlayerId player)
{
    for (auto &[id, peer] : m_peers) {
        if (player != nobody && peer.player == player)
            return &peer;
    }
    return nullptr;
}

int Peers::guests() const
{
    return int(std::ranges::count_if(m_peers, [](const auto &each) {
        return each.second.stage == Peer::Stage::In && each.second.player == nobody;
    }));
}

void Peers::send(const Peer &peer, Message message)
{
    m_deliveries.push_back({{peer.id}, std::move(message)});
}

void Peers::broadcast(const Message &message, const Peer *except)
{
    const bool isPose = messageAs<Notice, AtBatPose>(message) != nullptr;
    std::vector<PeerId> readers;
    for (const auto &[id, peer] : m_peers) {
        const bool tooSlow = peer.behindSince || (isPose && !peer.readsPoses());
        if (peer.stage == Peer::Stage::In && &peer != except && !tooSlow)
            readers.push_back(id);
    }
    if (!readers.empty())
        m_deliveries.push_back({std::move(readers), message});
    m_audienceFeed.messages.push_back(message);
}

void Peers::sendToAudience(Notice notice)
{
    m_audienceFeed.messages.emplace_back(std::move(notice));
}

void Peers::banFromAudience(const std::string &origin)
{
    m_audienceFeed.bans.push_back(origin);
}

void Peers::hangUp(PeerId id)
{
    if (m_peers.erase(id) > 0)
        m_deliveries.push_back({{id}, std::nullopt});
}

std::vector<Delivery> Peers::takeDeliveries()
{
    return std::exchange(m_deliveries, {});
}

AudienceFeed Peers::takeAudienceFeed()
{
    m_audienceFeed.guests = guests();
    return std::exchange(m_audienceFeed, {});
}

} // namespace hrd::net

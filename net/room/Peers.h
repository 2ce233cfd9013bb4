#pragma once

#include "net/peer/AudienceFeed.h"
#include "net/peer/Peer.h"

#include <map>

namespace hrd::net {

/// A message to send, and the peers to send it to.
struct Delivery
{
    std::vector<PeerId> to;
    /// With no message, hang up once what came before has been sent.
    std::optional<Message> message;
};

/// A room's connections and its audience, and what is to be sent to them.
class Peers
{
public:
    Peer &add(Peer peer);
    [[nodiscard]] Peer *find(PeerId id);
    [[nodiscard]] Peer *ofPlayer(PlayerId player);
    [[nodiscard]] std::map<PeerId, Peer> &all() { return m_peers; }
    /// The number of admitted peers that have no seat.
    [[nodiscard]] int guests() const;

    void send(const Peer &peer, Message message);
    /// Sends to the audience, and to each admitted peer whose backlog allows this kind of message.
    void broadcast(const Message &message, const Peer *except = nullptr);
    void sendToAudience(Notice notice);
    void banFromAudience(const std::string &origin);
    /// Forgets the peer, and ends its link.
    void hangUp(PeerId id);

    [[nodiscard]] std::vector<Delivery> takeDeliveries();
    [[nodiscard]] AudienceFeed takeAudienceFeed();

private:
    std::map<PeerId, Peer> m_peers;
    std::vector<Delivery> m_deliveries;
    AudienceFeed m_audienceFeed;
};

} // namespace hrd::net

#pragma once

#include "net/room/RateLimit.h"
#include "net/wire/Messages.h"

#include <map>

namespace hrd {

/// One connection to a room.
enum class PeerId : std::uint64_t {};

/// What a connection may do, which the way that it came in decides.
enum class Right {
    Watch,
    Play,
    Bot,   ///< Played by the server itself
    Owner, ///< The player whose window holds the room
};

struct Peer
{
    enum class Stage { AwaitingHello, AwaitingJoin, In };

    PeerId id{};
    Right right = Right::Watch;
    /// Where it connects from, for bans.
    std::string origin;
    Stage stage = Stage::AwaitingHello;
    Entrant entrant;
    PlayerId player = nobody;
    Standing standing = Standing::Watching;

    RealTime lastHeard{};
    Millis roundTrip{};
    /// Bytes that it has not read yet.
    std::size_t backlog = 0;
    /// Since when it has been too far behind to be sent the log.
    std::optional<RealTime> behindSince;

    // Past the first two a peer is dropped. Too much talk is only left unheard.
    RateLimit commands{20, 200};
    RateLimit notices{100, 400};
    RateLimit talk{1, 6};
};

struct Delivery
{
    std::vector<PeerId> to;
    /// With no message, hang up once what came before has been sent.
    std::optional<Message> message;
};

/// A room's connections, and what is to be sent on them.
class Peers
{
public:
    /// A slow reader loses poses first, then gets a snapshot in place of events, then is dropped.
    static constexpr std::size_t backlogWithoutPoses = 16 * 1024UL;
    static constexpr std::size_t backlogWithoutLog = 256 * 1024UL;

    Peer &add(Peer peer);
    [[nodiscard]] Peer *find(PeerId id);
    [[nodiscard]] Peer *ofPlayer(PlayerId player);
    [[nodiscard]] std::map<PeerId, Peer> &all() { return m_peers; }
    [[nodiscard]] int spectators() const;

    void send(const Peer &peer, Notice notice);
    /// To everyone who is in, and reading fast enough for this kind of message.
    void broadcast(const Message &message, const Peer *except = nullptr);
    /// Forgets the peer, and ends its link.
    void hangUp(PeerId id);

    [[nodiscard]] std::vector<Delivery> takeDeliveries();

private:
    std::map<PeerId, Peer> m_peers;
    std::vector<Delivery> m_deliveries;
};

} // namespace hrd

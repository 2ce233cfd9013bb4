#pragma once

#include "net/peer/RateLimit.h"
#include "net/protocol/Messages.h"

namespace hrd::net {

enum class PeerId : std::uint64_t {};

/// What a connection may do. It is set by the access code used, or by the kind of link.
enum class AccessRight {
    Watch,
    Play,
    Return, ///< It came with a seat's key, so it may only claim a seat that it holds
    Bot,    ///< Played by the server itself
    Owner,  ///< The player whose window holds the room
};

/// How a connection reaches the server. It decides who else may learn its origin.
enum class Path { Lan, Internet, Gateway };

/// One connection, to a room or to its audience.
struct Peer
{
    enum class Stage { AwaitingHello, AwaitingJoin, In };

    /// A slow reader loses poses first, then gets a snapshot in place of events, then is dropped.
    static constexpr std::size_t backlogWithoutPoses = 16 * 1024UL;
    static constexpr std::size_t backlogWithoutLog = 256 * 1024UL;

    PeerId id{};
    AccessRight right = AccessRight::Watch;
    /// Where it connects from, for bans.
    std::string origin;
    Path path = Path::Lan;
    Stage stage = Stage::AwaitingHello;
    Entrant entrant;
    std::optional<Skill> botSkill;
    /// As in Seat.
    PlayerId couchOf = nobody;
    /// As in its Join.
    LogPosition seen;
    PlayerId player = nobody;
    Standing standing = Standing::Watching;

    RealTime lastHeard{};
    Millis roundTrip{};
    /// Bytes that it has not read yet.
    std::size_t backlog = 0;
    /// When it fell too far behind to be sent events, and the last event that it was sent.
    std::optional<RealTime> behindSince;
    std::int64_t behindAfterSeq = 0;

    // A peer that exceeds `commands` or `notices` is dropped. Chat and cheers beyond `talk` are
    // ignored, and so is pointing beyond `pointing`.
    RateLimit commands{20, 200};
    RateLimit notices{100, 400};
    RateLimit talk{1, 6};
    RateLimit pointing{15, 30};

    /// Records how many bytes the peer has not read. Returns true if it has just caught up and
    /// needs a snapshot. `seq` is the last event sent to it.
    [[nodiscard]] bool noteBacklog(std::size_t bytes, std::int64_t seq, RealTime now);
    [[nodiscard]] bool readsPoses() const { return backlog <= backlogWithoutPoses; }
};

} // namespace hrd::net

#pragma once

#include "game/content/Skill.h"
#include "game/run/Commands.h"
#include "game/run/RoomState.h"
#include "net/Namespace.h"

// What crosses a link besides the log's events and the run's commands.
namespace hrd::net {

/// A client's first message. Its layout never changes, so that any build can refuse any other.
struct Hello
{
    std::string protocol;
    std::string version;
    std::string fingerprint;
    std::string contentHash;
    bool operator==(const Hello &) const = default;
};

/// Never changes either.
struct Refuse
{
    std::string reason;
    bool operator==(const Refuse &) const = default;
};

/// What lets a player have their seat back.
struct SeatClaim
{
    /// Empty for a spectator, who comes back only to see how the run ended.
    std::string token;
    /// Empty unless they last saw a run in progress.
    std::string runId;
    bool operator==(const SeatClaim &) const = default;
};

struct Join
{
    Entrant entrant;
    bool wantsSeat = true;
    SeatClaim claim;
    bool operator==(const Join &) const = default;
};

/// Why someone has no seat. With the last two they get one as soon as they can.
enum class Standing { Seated, Watching, WatchCode, RoomFull, RunBegun };

/// Admits a client. It comes again whenever they move between a seat and the stands.
struct Welcome
{
    PlayerId player = nobody;
    Standing standing = Standing::Watching;
    std::string token;
    Instant now{};
    Hundredths timeScale{100};
    bool operator==(const Welcome &) const = default;
};

struct Snapshot
{
    RoomState room;
    bool operator==(const Snapshot &) const = default;
};

struct Leave
{
    bool operator==(const Leave &) const = default;
};

/// The server is done with this client, who should not dial again.
struct Goodbye
{
    std::string reason;
    bool operator==(const Goodbye &) const = default;
};

struct Ping
{
    Millis sentAt{};
    /// The last one that the client measured.
    Millis roundTrip{};
    bool operator==(const Ping &) const = default;
};

struct SeatPing
{
    PlayerId player = nobody;
    Millis roundTrip{};
    bool operator==(const SeatPing &) const = default;
};

inline constexpr std::size_t maxSpectatorNames = 20;

struct Pong
{
    Millis sentAt{};
    std::vector<SeatPing> pings;
    int spectators = 0;
    /// The first few, and only for the host.
    std::vector<std::string> spectatorNames;
    bool operator==(const Pong &) const = default;
};

/// The server fills in who sent these two. A spectator is nobody.
struct Chat
{
    PlayerId player = nobody;
    std::string name;
    std::string text;
    bool operator==(const Chat &) const = default;
};

struct Cheer
{
    PlayerId player = nobody;
    bool operator==(const Cheer &) const = default;
};

/// The batter has stopped between pitches, or goes on. From someone AWAY, going on brings them
/// back.
struct Pause
{
    bool paused = false;
    bool operator==(const Pause &) const = default;
};

/// The batter's hands, up to 30 times a second.
struct AtBatPose
{
    Instant time{};
    Hundredths position;
    Hundredths charge;
    Aim aim = Aim::Level;
    bool operator==(const AtBatPose &) const = default;
};

using Notice = std::variant<Hello, Refuse, Join, Welcome, Snapshot, Leave, Goodbye, Ping, Pong,
                            Chat, Cheer, Pause, AtBatPose>;

/// In a run only ASSIST changes.
struct SeatUpdate
{
    Entrant entrant;
    bool operator==(const SeatUpdate &) const = default;
};

struct LobbyReady
{
    bool ready = true;
    bool operator==(const LobbyReady &) const = default;
};

struct Vote
{
    std::string parkId;
    bool operator==(const Vote &) const = default;
};

/// Moves between a seat and the stands.
struct ChangePlace
{
    bool wantsSeat = false;
    bool operator==(const ChangePlace &) const = default;
};

/// The rest are the host's to send, as is Setup.
struct BattingOrder
{
    std::vector<PlayerId> order;
    bool operator==(const BattingOrder &) const = default;
};

struct AddBot
{
    Skill skill = Skill::Average;
    bool operator==(const AddBot &) const = default;
};

struct Kick
{
    PlayerId player = nobody;
    bool ban = false;
    bool operator==(const Kick &) const = default;
};

struct RequestStart
{
    bool operator==(const RequestStart &) const = default;
};

/// BackToLobby is PLAY AGAIN, which any player may press once the run is over.
using LobbyRequest = std::variant<SeatUpdate, LobbyReady, Vote, ChangePlace, Setup, BattingOrder,
                                  AddBot, Kick, RequestStart, BackToLobby>;

using Message = std::variant<Entry, Command, LobbyRequest, Notice>;

/// The alternative `T` of a message, or null.
template <typename Group, typename T>
[[nodiscard]] const T *messageAs(const Message &message)
{
    return std::get_if<T>(std::get_if<Group>(&message));
}

} // namespace hrd::net

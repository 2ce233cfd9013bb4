#pragma once

#include "game/content/Skill.h"
#include "game/core/Emote.h"
#include "game/run/Commands.h"
#include "game/run/RoomState.h"
#include "net/protocol/CrowdTotals.h"
#include "net/protocol/Reason.h"
#include "net/protocol/Recipient.h"
#include "net/protocol/Succession.h"

#include <string_view>

// Every message other than the log's events and the run's commands.
namespace hrd::net {

/// Bump this whenever a message's layout or the run's rules change. docs/protocol.md says how.
inline constexpr std::string_view protocolName = "HRD-COOP-14";

/// Says which build the sender is. It is a client's first message, and a server sends its own
/// before a Refuse. Its layout never changes, so that any build can refuse any other.
struct Hello
{
    static constexpr unsigned to = ToHandshake | ToClient | ToMirror;

    std::string protocol;
    std::string version;
    std::string fingerprint;
    std::string contentHash;

    bool operator==(const Hello &) const = default;
};

/// Refuses a client of a different build. The reason is text, since another build may know none of
/// our codes. Its layout never changes.
struct Refuse
{
    static constexpr unsigned to = ToClient;

    std::string reason;

    bool operator==(const Refuse &) const = default;
};

/// Lets a player have their seat back, or see the end of a run that they missed.
struct SeatClaim
{
    /// Empty for a spectator.
    std::string token;
    /// Empty unless they last saw a run in progress.
    std::string runId;
    /// If the room does not recognise the claim, it admits the client as a newcomer instead of
    /// refusing.
    bool orNewSeat = false;

    bool operator==(const SeatClaim &) const = default;
};

/// Asks to enter the room. It is a client's second message, after Hello.
struct Join
{
    static constexpr unsigned to = ToHandshake;

    Entrant entrant;
    bool wantsSeat = true;
    SeatClaim claim;
    /// Only from a bot that the server itself plays.
    std::optional<Skill> botSkill;
    /// The last entry that the client has, so that it can be sent those that it missed.
    LogPosition seen;
    /// For a second player at one machine: the token of the seat that brings them along.
    std::string couchToken;
    /// A spectator that only feeds a watch page. It takes a place, but is not listed as watching.
    bool feedsPage = false;

    bool operator==(const Join &) const = default;
};

/// The reply to a rejected Join.
struct Denied
{
    static constexpr unsigned to = ToClient;

    Reason reason;

    bool operator==(const Denied &) const = default;
};

/// Whether someone has a seat, or why not. With RoomFull and RunBegun they are seated as soon as
/// that is possible.
enum class Standing { Seated, Watching, WatchCode, RoomFull, RunBegun };

/// Whether and where a client is seated. Sent outside a Welcome, it seats or unseats a client that
/// has already joined.
struct Placement
{
    static constexpr unsigned to = ToClient;

    PlayerId player = nobody;
    Standing standing = Standing::Watching;
    /// The secret that claims the seat again.
    std::string token;

    bool operator==(const Placement &) const = default;
};

/// The room's game time, and how fast it runs.
struct ClockReading
{
    static constexpr unsigned to = ToMirror;

    Instant now{};
    Hundredths timeScale{100};

    bool operator==(const ClockReading &) const = default;
};

/// The reply to an accepted Join. A Snapshot follows.
struct Welcome
{
    static constexpr unsigned to = ToClient;

    Placement placement;
    ClockReading clock;

    bool operator==(const Welcome &) const = default;
};

/// The room's state after some event. It replaces all events up to that one.
struct Snapshot
{
    static constexpr unsigned to = ToClient | ToMirror;

    RoomState room;

    bool operator==(const Snapshot &) const = default;
};

/// The end of a run that the client claimed, and that ended while it was away. It comes before the
/// answer to the Join.
struct MissedEnding
{
    static constexpr unsigned to = ToClient;

    /// Who the client was in that run.
    PlayerId player = nobody;
    RoomState room;

    bool operator==(const MissedEnding &) const = default;
};

/// The client is leaving, and gives up its seat permanently.
struct Leave
{
    static constexpr unsigned to = ToRoom | ToAudience;

    bool operator==(const Leave &) const = default;
};

/// The server ends the connection, and the client should not dial again.
struct Goodbye
{
    static constexpr unsigned to = ToClient | ToMirror;

    Reason reason;

    bool operator==(const Goodbye &) const = default;
};

/// From a client, once a second. An audience takes it only as a sign of life.
struct Ping
{
    static constexpr unsigned to = ToRoom;

    Millis sentAt{};
    /// The client's latest measurement.
    Millis roundTrip{};

    bool operator==(const Ping &) const = default;
};

/// The answer to a Ping.
struct Pong
{
    static constexpr unsigned to = ToClient;

    Millis sentAt{};

    bool operator==(const Pong &) const = default;
};

/// One player's round trip to the room.
struct SeatPing
{
    PlayerId player = nobody;
    Millis roundTrip{};

    bool operator==(const SeatPing &) const = default;
};

inline constexpr std::size_t maxSpectatorNames = 20;

/// Who is connected, about once a second.
struct Attendance
{
    static constexpr unsigned to = ToClient | ToMirror;

    std::vector<SeatPing> pings;
    int spectators = 0;
    /// The first few, and only for the host.
    std::vector<std::string> spectatorNames;
    /// How far behind the players those with the watch code or the link are, in real time.
    Millis spectatorDelay{};

    bool operator==(const Attendance &) const = default;
};

/// The number of spectators in one audience, and some of their names.
struct HeadCount
{
    static constexpr unsigned to = ToRoomFromAudience;

    int spectators = 0;
    /// The first few.
    std::vector<std::string> names;

    bool operator==(const HeadCount &) const = default;
};

/// The recipients of a notice that any client may send and all the others receive.
inline constexpr unsigned toEveryone =
    ToRoom | ToAudience | ToClient | ToSpectators | ToRoomFromAudience;

/// The server fills in who sent it. A spectator's `player` is nobody.
struct Chat
{
    static constexpr unsigned to = toEveryone;

    PlayerId player = nobody;
    std::string name;
    std::string text;

    bool operator==(const Chat &) const = default;
};

/// The server fills in who sent it, as for Chat.
struct Cheer
{
    static constexpr unsigned to = toEveryone;

    PlayerId player = nobody;
    /// A spectator has no figure, so theirs is always Emote::Cheer.
    Emote emote = Emote::Cheer;

    bool operator==(const Cheer &) const = default;
};

/// In the shop, a player points at a card that a teammate is offered or holds. The server fills in
/// who sent it.
struct Point
{
    static constexpr unsigned to = ToRoom | ToClient | ToSpectators;

    PlayerId player = nobody;
    PlayerId owner = nobody;
    /// Empty to stop pointing.
    std::string cardId;

    bool operator==(const Point &) const = default;
};

/// The batter has paused between pitches, or has resumed.
struct Pause
{
    static constexpr unsigned to = ToRoom;

    bool paused = false;

    bool operator==(const Pause &) const = default;
};

/// A player who is AWAY wants to play again.
struct ComeBack
{
    static constexpr unsigned to = ToRoom;

    bool operator==(const ComeBack &) const = default;
};

/// How the batter holds the bat, up to 30 times a second.
struct AtBatPose
{
    static constexpr unsigned to = ToRoom | ToClient | ToSpectators;

    Instant time{};
    Hundredths position;
    Hundredths charge;
    Aim aim = Aim::Level;

    bool operator==(const AtBatPose &) const = default;
};

/// A message that is neither logged nor decided by the rules.
using Notice = std::variant<Hello, Refuse, Join, Denied, Welcome, Placement, ClockReading, Snapshot,
                            MissedEnding, Leave, Goodbye, Ping, Pong, Attendance, HeadCount, Chat,
                            Cheer, Pause, ComeBack, AtBatPose, Candidacy, Succession, LogRequest,
                            LogEnd, Point, CrowdTotals>;

/// A player's new name, batter, cosmetics or ASSIST. In a run only ASSIST changes.
struct SeatUpdate
{
    Entrant entrant;
    bool operator==(const SeatUpdate &) const = default;
};

/// Sets or clears the sender's READY in the lobby.
struct LobbyReady
{
    bool ready = true;
    bool operator==(const LobbyReady &) const = default;
};

/// The sender's vote for a park.
struct Vote
{
    std::string parkId;
    bool operator==(const Vote &) const = default;
};

/// Asks for a seat, or gives one up to watch.
struct ChangePlace
{
    bool wantsSeat = false;
    bool operator==(const ChangePlace &) const = default;
};

// Only the host may send the rest, and Setup.

/// Sets the batting order.
struct BattingOrder
{
    std::vector<PlayerId> order;
    bool operator==(const BattingOrder &) const = default;
};

/// Adds a bot to the room.
struct AddBot
{
    Skill skill = Skill::Average;
    bool operator==(const AddBot &) const = default;
};

/// Removes a player from the room, and optionally bans them.
struct Kick
{
    PlayerId player = nobody;
    bool ban = false;
    bool operator==(const Kick &) const = default;
};

/// Asks to start the run.
struct RequestStart
{
    bool operator==(const RequestStart &) const = default;
};

/// BackToLobby is PLAY AGAIN, which any player may press once the run is over, until one has asked
/// for extra innings with PlayOn.
using LobbyRequest = std::variant<SeatUpdate, LobbyReady, Vote, ChangePlace, Setup, BattingOrder,
                                  AddBot, Kick, RequestStart, BackToLobby, PlayOn>;

using Message = std::variant<Entry, Command, LobbyRequest, Notice>;

/// The message as a `T`, or null if it is of another type.
template <typename Group, typename T>
[[nodiscard]] const T *messageAs(const Message &message)
{
    return std::get_if<T>(std::get_if<Group>(&message));
}

} // namespace hrd::net

#pragma once

#include "game/content/Tuning.h"
#include "game/run/AtBatEvents.h"

#include <variant>

// What a room's log is made of. Events carry outcomes: folding one reads no content, seed or
// physics.
namespace hrd::game {

/// The seats, in batting order.
struct Roster
{
    std::vector<Seat> players;
    PlayerId host = nobody;
    bool operator==(const Roster &) const = default;
};

struct Presence
{
    PlayerId player = nobody;
    PresenceState state = PresenceState::Here;
    bool operator==(const Presence &) const = default;
};

/// What the host has chosen for the next run; their request too.
struct Setup
{
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    bool shopTimer = true;
    /// A typed seed. Without one, each run draws its own.
    std::optional<Seed> seed;
    bool spectatorsChat = false;
    bool operator==(const Setup &) const = default;
};

enum class WaitKind {
    None,
    Intro,
    Shop,
    Batter,
    Reconnect,
    Host,     ///< For them to press PLAY BALL
    Anyone,   ///< Anyone may press it now; there is no deadline
    Everyone, ///< All are away
};

/// Whom the room is waiting for. There is no deadline while TIME is called.
struct Waiting
{
    WaitKind kind = WaitKind::None;
    std::vector<PlayerId> players;
    std::optional<Instant> deadline;
    bool operator==(const Waiting &) const = default;
};

/// Ends a run's stay in the room, finished or not.
struct BackToLobby
{
    bool operator==(const BackToLobby &) const = default;
};

enum class Mode { Coop, Solo, Practice };

/// What never changes in a run.
struct RunSetup
{
    std::string runId;
    Seed seed = 0;
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    Mode mode = Mode::Coop;
    /// False with a typed seed, a bot at the keys or a faster clock.
    bool ranked = false;
    /// In practice, the only pitch thrown.
    std::optional<PitchKind> drill;
    bool operator==(const RunSetup &) const = default;
};

struct Inning
{
    int goal = 0;
    std::string pitcherId;
    bool boss = false;
    int score = 0;
    bool cleared = false;
    int outsLeft = 0;
    bool operator==(const Inning &) const = default;
};

struct StartRun
{
    RunSetup setup;
    std::vector<PlayerId> order;
    std::vector<Inning> innings;
    std::vector<Player> players;
    bool operator==(const StartRun &) const = default;
};

/// A latecomer enters the run, at a shop.
struct PlayerJoins
{
    Player player;
    bool operator==(const PlayerJoins &) const = default;
};

struct RoundStart
{
    int inning = 1;
    int pool = 0;
    int goal = 0;
    /// The match intro plays first.
    bool intro = false;
    bool operator==(const RoundStart &) const = default;
};

struct IntroProgress
{
    int done = 0;
    int total = 0;
    std::vector<PlayerId> reading;
    bool operator==(const IntroProgress &) const = default;
};

struct RoundEnd
{
    int inning = 1;
    bool cleared = false;
    int teamScore = 0;
    int outsLeft = 0;
    bool operator==(const RoundEnd &) const = default;
};

/// Pays one player for the inning, and lays out their offers.
struct ShopOpen
{
    PlayerId player = nobody;
    Pay pay;
    int coins = 0;
    Stall stall;
    bool operator==(const ShopOpen &) const = default;
};

enum class Deal { Buy, Sell, Reroll, Give };

struct ShopAction
{
    PlayerId player = nobody;
    Deal action = Deal::Buy;
    std::string itemId;
    /// Who gets a gift, and how many coins.
    PlayerId to = nobody;
    int gift = 0;
    /// What the player has afterwards.
    int coins = 0;
    OwnedItem bat;
    std::vector<OwnedItem> items;
    Stall stall;
    bool operator==(const ShopAction &) const = default;
};

/// With nobody left shopping, everyone goes back to the map.
struct ReadyState
{
    std::vector<PlayerId> ready;
    std::vector<PlayerId> shopping;
    bool operator==(const ReadyState &) const = default;
};

/// TIME is called or lifted; a command too.
struct TimeCall
{
    PlayerId player = nobody;
    bool called = false;
    bool operator==(const TimeCall &) const = default;
};

using Event = std::variant<Roster, Presence, Setup, Waiting, BackToLobby, StartRun, PlayerJoins,
                           RoundStart, IntroProgress, TurnStart, AtBatBegin, AtBatPitch, AtBatSwing,
                           AtBatResult, PlayFeed, TurnEnd, CallShot, CallPaid, RoundEnd, ShopOpen,
                           ShopAction, ReadyState, TimeCall>;

/// An event in its place in the log.
struct Entry
{
    /// From 1, across all of a room's runs.
    std::int64_t seq = 0;
    Instant time{};
    Event event;
    bool operator==(const Entry &) const = default;
};

} // namespace hrd::game

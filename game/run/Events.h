#pragma once

#include "game/content/Tuning.h"
#include "game/core/Overloaded.h"
#include "game/run/AtBatEvents.h"
#include "game/run/Hits.h"
#include "game/run/Ruleset.h"

#include <variant>

// The events of a room's log. Each carries its outcome, so folding one needs no content, seed or
// physics.
namespace hrd::game {

/// The seats, in batting order.
struct Roster
{
    std::vector<Seat> players;
    PlayerId host = nobody;
    bool operator==(const Roster &) const = default;
};

/// A player's connection or attention has changed.
struct Presence
{
    PlayerId player = nobody;
    PresenceState state = PresenceState::Here;
    bool operator==(const Presence &) const = default;
};

/// The host's choices for the next run. The host sends the same struct to request a change.
struct Setup
{
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    bool shopTimer = true;
    /// A typed seed. Without one, each run draws its own.
    std::optional<Seed> seed;
    bool spectatorsChat = false;
    bool encore = true;
    /// As in Ruleset.
    int league = 0;
    /// A daily run or a challenge has its own park, difficulty and batter, and no league.
    bool daily = false;
    /// The day of that daily run. If empty, it is the UTC day on which the run starts.
    std::string date;
    std::string challengeId;
    /// Bots ask for extra innings after a win.
    bool extraInnings = false;
    bool operator==(const Setup &) const = default;

    /// Clears the choices that make a run a daily run, a challenge or one of a league.
    void makeOrdinary()
    {
        league = 0;
        daily = false;
        date.clear();
        challengeId.clear();
    }

    /// Whether both ask for the same run. The rest may change while one is being played.
    [[nodiscard]] bool isSameRunAs(const Setup &other) const
    {
        return parkId == other.parkId && difficulty == other.difficulty && league == other.league
               && daily == other.daily && date == other.date && challengeId == other.challengeId;
    }
};

enum class WaitKind {
    None,
    Intro,
    Shop,
    Batter,
    Reconnect,
    Host,     ///< The host must press PLAY BALL
    Anyone,   ///< Anyone may press PLAY BALL; there is no deadline
    Everyone, ///< All are away
    Catch,    ///< A turn is over, and a try at one of its catches has not arrived
    PlayOn,   ///< After a win, some want extra innings and these have not said
};

/// Whom the room is waiting for. There is no deadline while TIME is called.
struct Waiting
{
    WaitKind kind = WaitKind::None;
    std::vector<PlayerId> players;
    std::optional<Instant> deadline;
    bool operator==(const Waiting &) const = default;
};

/// Removes the run from the room, finished or not.
struct BackToLobby
{
    bool operator==(const BackToLobby &) const = default;
};

/// The settings of a run, fixed when it starts.
struct RunSetup
{
    std::string runId;
    Seed seed = 0;
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    Mode mode = Mode::Coop;
    /// False with a typed seed, autoplay or a faster clock, which keep a run off the leaderboard.
    bool ranked = false;
    /// In practice, the only pitch thrown.
    std::optional<PitchKind> drill;
    /// newRun() fills it in. Saves and replays of the first release have none, so read rules().
    std::optional<Ruleset> ruleset;
    bool operator==(const RunSetup &) const = default;

    [[nodiscard]] const Ruleset &rules() const { return ruleset ? *ruleset : rulesetFor(mode); }
    /// What makes that seat's random streams differ from its teammates'.
    [[nodiscard]] PlayerId saltOf(const Seat &seat) const
    {
        return rules().isOrdinary() ? seat.id : PlayerId(seat.slot);
    }
};

/// One stop on the run's map, with its result so far.
struct Inning
{
    Points goal = 0;
    std::string pitcherId;
    bool boss = false;
    Points score = 0;
    bool cleared = false;
    int outsLeft = 0;
    /// The ids of the dares on offer before it, and of the one that the team took.
    std::vector<std::string> dares;
    std::string dareId;
    /// How often that one's deed has happened.
    int dareCount = 0;
    bool dareWon = false;
    bool operator==(const Inning &) const = default;
};

/// What extra innings take over from the won run, besides its map and its players.
struct CarriedOver
{
    int inning = standardInnings;
    int outsLeft = 0;
    TurnEnd lastTurn;
    std::vector<std::string> works;
    bool assisted = false;
    std::vector<Hit> hits;
    std::optional<BestPlay> bestPlay;
    bool operator==(const CarriedOver &) const = default;
};

/// Begins a run: its setup and rules, its map, and the players with their starting kits.
struct StartRun
{
    RunSetup setup;
    std::vector<PlayerId> order;
    std::vector<Inning> innings;
    std::vector<Player> players;
    /// The ids of the families that its shops stock. With none, they stock every item.
    std::vector<std::string> families;
    /// Extra innings are a run of their own, which begins in the shop after the ninth.
    std::optional<CarriedOver> carriedOver;
    bool operator==(const StartRun &) const = default;
};

/// A latecomer enters the run, at a shop.
struct PlayerJoins
{
    Player player;
    bool operator==(const PlayerJoins &) const = default;
};

/// Begins an inning.
struct RoundStart
{
    int inning = 1;
    int pool = 0;
    Points goal = 0;
    /// The match intro plays first.
    bool intro = false;
    /// The balls in a bucket, before perks. At 0 it is tuning.json's `bucket`.
    int bucket = 0;
    std::string dareId;
    /// The players who get an encore if the inning is cleared before they have batted.
    std::vector<PlayerId> encores;
    bool operator==(const RoundStart &) const = default;
};

/// Who is still reading the match intro.
struct IntroProgress
{
    int done = 0;
    int total = 0;
    std::vector<PlayerId> reading;
    bool operator==(const IntroProgress &) const = default;
};

/// Ends an inning, cleared or lost.
struct RoundEnd
{
    int inning = 1;
    bool cleared = false;
    Points teamScore = 0;
    int outsLeft = 0;
    bool dareWon = false;
    /// Encores come before the shop.
    bool encore = false;
    bool operator==(const RoundEnd &) const = default;
};

/// Pays one player for the inning, and lays out their offers.
struct ShopOpen
{
    PlayerId player = nobody;
    Pay pay;
    int coins = 0;
    Stall stall;
    KitChange kit;
    bool operator==(const ShopOpen &) const = default;
};

enum class Deal {
    Buy,
    Sell,
    Reroll,
    Give,
    Pick,   ///< Takes the free ball or trick
    Reward, ///< Takes the reward for beating a boss
    Move,   ///< Puts an item in another slot
    Use,    ///< Uses a trick
};

[[nodiscard]] constexpr bool namesACard(Deal deal)
{
    return deal != Deal::Reroll && deal != Deal::Give;
}

/// One deal in the shop.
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
    /// As in the ShopRequest.
    std::optional<int> place;
    /// Its `bat` and `items` are always absent.
    KitChange kit;
    bool operator==(const ShopAction &) const = default;
};

/// Who is ready and who is still shopping. Once nobody is shopping, the map opens.
struct ReadyState
{
    std::vector<PlayerId> ready;
    std::vector<PlayerId> shopping;
    bool operator==(const ReadyState &) const = default;
};

/// TIME is called or ended. Players send the same struct as a command.
struct TimeCall
{
    PlayerId player = nobody;
    bool called = false;
    /// Called for a resumed run: it ends by itself once every seat is back. Ignored in a command.
    bool untilAllBack = false;
    bool operator==(const TimeCall &) const = default;
};

using Event = std::variant<Roster, Presence, Setup, Waiting, BackToLobby, StartRun, PlayerJoins,
                           RoundStart, IntroProgress, TurnStart, AtBatBegin, AtBatPitch, AtBatSwing,
                           AtBatResult, PlayFeed, TurnEnd, CallShot, CallPaid, RoundEnd, ShopOpen,
                           ShopAction, ReadyState, TimeCall, FieldChange, PocketSwap, TrickUsed,
                           TrickThrown, Catch, SwapOffer, SwapAnswer, WorksOffer, Pledge, WorkBuilt,
                           DareVote, OrderChange, FeatProgress, PlayOn>;

/// The events that a run does not fold. RoomState.cpp and Derivation.cpp must handle each of them.
template <typename T>
inline constexpr bool isOnlyForTheRoom = isAnyOf<T, Setup, Waiting, BackToLobby, StartRun, PlayOn>;

/// An event with its number and time in the log.
struct Entry
{
    /// From 1, across all of a room's runs.
    std::int64_t seq = 0;
    Instant time{};
    Event event;
    bool operator==(const Entry &) const = default;
};

} // namespace hrd::game

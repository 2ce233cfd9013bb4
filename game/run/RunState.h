#pragma once

#include "game/run/Events.h"
#include "game/run/TeamState.h"

#include <algorithm>

namespace hrd::game {

enum class Phase { Map, Intro, Batting, Shop, Over };

/// The turn in progress: one batter's pitches up to their out.
struct Turn
{
    TurnStart start;
    bool begun = false;
    int pitches = 0;
    /// The pitch in flight: thrown, but neither swung at nor taken.
    std::optional<Pitch> pitch;
    Points scoreGained = 0;
    int homeRuns = 0;
    int longestFt = 0;
    int streak = 0;
    int inheritedRunners = 0;
    bool secondLifeSpent = false;
    /// Set while TURN OVER shows.
    std::optional<TurnReason> over;
    /// Its swaps and tricks so far.
    int moves = 0;
    /// Those of its latest pitch.
    std::vector<Glove> gloves;
    bool operator==(const Turn &) const = default;

    [[nodiscard]] bool hasSecondLife() const { return start.outs > 1 && !secondLifeSpent; }
    [[nodiscard]] bool isBetweenPitches() const { return begun && !pitch && !over; }
};

/// The most players that a run lists, leavers included. Seats are filled only between innings, so
/// this holds everyone who has batted and a full team besides. When the list is full, a joiner
/// replaces a leaver who never batted, so players who come and go can never fill it.
inline constexpr std::size_t maxListedPlayers = std::size_t(maxPlayers) * (maxInnings + 1);

/// One can be built after each inning at most.
inline constexpr std::size_t maxWorks = standardInnings;

/// The state of a run after some event. It is the same on every machine, and never changes once it
/// is Over.
struct RunState
{
    RunSetup setup;
    std::vector<Inning> innings;
    /// In batting order.
    std::vector<Player> players;
    Phase phase = Phase::Map;
    /// From 1. On the map it is the next inning; in the shop, the one just cleared.
    int inning = 1;

    int pool = 0;
    int outsLeft = 0;
    int strikes = 0;
    /// 0 between an out and the next turn's fresh bucket.
    int bucket = 0;
    int runners = 0;
    int inningHomeRuns = 0;
    std::optional<Turn> turn;
    TurnEnd lastTurn;

    /// The players who are still reading the intro.
    std::vector<PlayerId> reading;
    ReadyState shop;
    PlayerId timeCaller = nobody;
    /// Someone has batted with ASSIST.
    bool assisted = false;
    std::vector<Hit> hits;
    /// The present TIME was called for a resumed run, and ends once every seat is back.
    bool timeUntilAllBack = false;
    /// As in StartRun.
    std::vector<std::string> families;
    FieldState field;
    InningMemory memory;
    /// As RoundStart's `bucket`.
    int fullBucket = 0;
    /// As in RoundStart, without those who have batted since.
    std::vector<PlayerId> encores;
    Catches catches;
    Table table;
    /// The ids of the ballpark works that have been built.
    std::vector<std::string> works;
    std::vector<DareVote> votes;
    std::vector<FeatCount> feats;
    std::optional<BestPlay> bestPlay;
    bool operator==(const RunState &) const = default;

    [[nodiscard]] const Ruleset &rules() const { return setup.rules(); }
    [[nodiscard]] int inningCount() const { return int(innings.size()); }
    [[nodiscard]] bool isLastInning() const { return inning >= inningCount(); }
    /// Counts from 1. A number past the end, which only damaged input has, gives the last inning.
    [[nodiscard]] const Inning &inningAt(int number) const { return innings.at(indexOf(number)); }
    [[nodiscard]] const Inning &current() const { return inningAt(inning); }
    [[nodiscard]] Inning &current() { return innings.at(indexOf(inning)); }
    /// A screen has room for nine innings, and leaves out this many before them. It moves on by
    /// three at a time, so that the bosses keep their places.
    [[nodiscard]] int inningsOffScreen() const;
    /// Whether the run is over once `end` is folded.
    [[nodiscard]] bool endsWith(const RoundEnd &end) const
    {
        return !end.cleared || end.inning >= inningCount();
    }
    /// The inning is cleared, and the shop waits for the encores.
    [[nodiscard]] bool isInEncores() const { return phase == Phase::Batting && current().cleared; }
    [[nodiscard]] const Player *player(PlayerId id) const;
    [[nodiscard]] Player *player(PlayerId id);
    [[nodiscard]] PlayerId batter() const { return turn ? turn->start.batter : nobody; }
    /// The turn in progress; between turns, an empty one numbered 0.
    [[nodiscard]] const Turn &turnOrNone() const;
    /// The players who are neither away nor gone, in batting order.
    [[nodiscard]] std::vector<PlayerId> playersIn() const;
    /// Who bats after `previous`, or first if that is nobody. Nobody, if all are away.
    [[nodiscard]] PlayerId nextUp(PlayerId previous) const;
    /// Everyone who has not left, from whoever bats next.
    [[nodiscard]] std::vector<PlayerId> battingOrder() const;
    [[nodiscard]] int featCount(PlayerId id, std::string_view featId) const;

    [[nodiscard]] int inningsCleared() const;
    /// The sum of every inning's score, a lost one included.
    [[nodiscard]] Points totalScore() const;
    [[nodiscard]] bool won() const { return inningsCleared() >= rules().innings; }

private:
    [[nodiscard]] std::size_t indexOf(int number) const
    {
        return std::size_t(std::max(std::min(number, inningCount()), 1) - 1);
    }
};

[[nodiscard]] Lane laneOf(double bearingDeg);

/// Folds one event into the state. It cannot fail: an event that does not fit changes nothing.
void apply(RunState &run, const Event &event);

/// The part of that which concerns the player who made a deal.
void applyDeal(Player &player, const ShopAction &deal);

[[nodiscard]] RunState runFrom(const StartRun &event);

} // namespace hrd::game

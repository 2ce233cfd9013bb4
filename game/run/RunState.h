#pragma once

#include "game/run/Events.h"

namespace hrd::game {

enum class Phase { Map, Intro, Batting, Shop, Over };

struct Turn
{
    TurnStart start;
    bool begun = false;
    int pitches = 0;
    /// The pitch in flight: thrown, but neither swung at nor taken.
    std::optional<Pitch> pitch;
    int scoreGained = 0;
    int homeRuns = 0;
    int longestFt = 0;
    int streak = 0;
    int inheritedRunners = 0;
    bool secondLifeSpent = false;
    /// Set while TURN OVER shows.
    std::optional<TurnReason> over;
    bool operator==(const Turn &) const = default;

    [[nodiscard]] bool hasSecondLife() const { return start.outs > 1 && !secondLifeSpent; }
};

/// A fair ball, for the spray chart.
struct Hit
{
    PlayerId batter = nobody;
    int inning = 1;
    Outcome outcome = Outcome::Out;
    int distanceFt = 0;
    Hundredths bearingDeg;
    bool operator==(const Hit &) const = default;
};

/// Those who have left count too, so a run that has seen this many takes no more latecomers.
inline constexpr std::size_t maxPlayersEver = 24;

/// The spray chart keeps this many of the latest.
inline constexpr std::size_t maxHits = 700;

/// A run after some event. It is the same on every machine, and never changes once it is Over.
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

    std::vector<PlayerId> reading;
    ReadyState shop;
    PlayerId timeCaller = nobody;
    /// Someone has batted with ASSIST.
    bool assisted = false;
    std::vector<Hit> hits;
    bool operator==(const RunState &) const = default;

    [[nodiscard]] const Inning &current() const { return innings.at(std::size_t(inning - 1)); }
    [[nodiscard]] Inning &current() { return innings.at(std::size_t(inning - 1)); }
    [[nodiscard]] const Player *player(PlayerId id) const;
    [[nodiscard]] Player *player(PlayerId id);
    [[nodiscard]] PlayerId batter() const { return turn ? turn->start.batter : nobody; }
    /// Between turns, an empty one numbered 0.
    [[nodiscard]] const Turn &turnOrNone() const;
    /// Those whom turns and gates wait for, in batting order.
    [[nodiscard]] std::vector<PlayerId> playersIn() const;
    /// Who bats after `previous`, or first if that is nobody. Nobody, if all are away.
    [[nodiscard]] PlayerId nextUp(PlayerId previous) const;

    [[nodiscard]] int inningsCleared() const;
    /// The failed inning included.
    [[nodiscard]] int totalScore() const;
    [[nodiscard]] bool won() const { return inningsCleared() == inningsPerRun; }
};

[[nodiscard]] Lane laneOf(double bearingDeg);

/// Folds one event. It cannot fail: what does not fit the state changes nothing.
void apply(RunState &run, const Event &event);

[[nodiscard]] RunState runFrom(const StartRun &event);

} // namespace hrd::game

#pragma once

#include "game/physics/Contact.h"
#include "game/run/Player.h"

// The events of one turn. The batter sends AtBatBegin, AtBatPitch, AtBatSwing and TurnEnd as
// commands too. The server reads only their turn, pitch number and input, and works out the rest.
namespace hrd::game {

enum class Outcome { HomeRun, Single, Strike, Out };

/// What became of a pitch, before the count is looked at.
enum class Verdict { HomeRun, Single, Take, Miss, Foul, BasesFull, GroundOut, FlyOut, OffTheWall };

[[nodiscard]] constexpr bool isStrike(Verdict verdict)
{
    return verdict >= Verdict::Take && verdict <= Verdict::BasesFull;
}

enum class TurnReason { Out, Goal, Away, Left };

/// Freezes everything that the turn reads, so that the batter's machine can play it on a copy.
struct TurnStart
{
    PlayerId batter = nobody;
    int turn = 0;
    int teamScore = 0;
    int outsLeft = 0;
    int pool = 0;
    int strikes = 0;
    int bucket = 0;
    /// 2 with a second life.
    int outs = 1;
    bool assist = false;
    /// The players whose items work during this turn.
    std::vector<PlayerId> lineup;
    bool operator==(const TurnStart &) const = default;
};

/// The batter is ready for the first pitch.
struct AtBatBegin
{
    PlayerId batter = nobody;
    int turn = 0;
    std::string batId;
    int outs = 1;
    bool walkUp = false;
    bool operator==(const AtBatBegin &) const = default;
};

/// A pitch is thrown.
struct AtBatPitch
{
    PlayerId batter = nobody;
    int turn = 0;
    /// From 1 through the turn.
    int pitch = 0;
    Pitch thrown;
    bool operator==(const AtBatPitch &) const = default;
};

/// The batter's input for one pitch, and how early or late it was.
struct AtBatSwing
{
    PlayerId batter = nobody;
    int turn = 0;
    int pitch = 0;
    Swing input;
    Millis timing{};
    bool operator==(const AtBatSwing &) const = default;
};

/// How the bat met the ball, and where the ball went.
struct AtBatResult
{
    Zone zone = Zone::Miss;
    Verdict verdict = Verdict::Miss;
    Aim hitAim = Aim::Level;
    /// The ball's distance from the sweet spot, in bat lengths, toward the first-base side.
    Thousandths offset;
    Hundredths curveAccel;
    Hundredths gravityScale{100};
    /// These three are absent after a miss.
    std::optional<Hundredths> exitSpeedMph;
    std::optional<Hundredths> launchAngleDeg;
    std::optional<Hundredths> directionDeg;
    /// Where the flight ends and when: on the ground, or on the wall.
    int distanceFt = 0;
    Hundredths bearingDeg;
    int heightFt = 0;
    Millis hang{};
    /// The index of the park's target that it lands in.
    std::optional<int> target;
    bool operator==(const AtBatResult &) const = default;
};

/// One step in counting a home run, with the totals after it.
struct TallyStep
{
    /// The id of an item, batter, ball, park or pitcher; or "target" or "runners".
    std::string source;
    std::string label;
    int feet = 0;
    Hundredths mult;
    bool operator==(const TallyStep &) const = default;
};

/// The new value of an item's counter.
struct StackChange
{
    PlayerId owner = nobody;
    std::string itemId;
    int stacks = 0;
    bool operator==(const StackChange &) const = default;
};

/// A finished play, and the count that it leaves.
struct PlayFeed
{
    PlayerId batter = nobody;
    Outcome outcome = Outcome::Strike;
    Verdict verdict = Verdict::Take;
    int distanceFt = 0;
    Hundredths bearingDeg;
    int points = 0;
    int coins = 0;
    std::vector<TallyStep> tally;
    /// The ids of the items, batters, balls, parks and pitchers whose perks fired.
    std::vector<std::string> fired;
    std::vector<StackChange> stacks;

    /// The play cost an out, if only by emptying the bucket.
    bool out = false;
    /// That out was the batter's extra one, and cost the pool nothing.
    bool secondLife = false;
    int strikes = 0;
    int bucket = 0;
    int runners = 0;
    int teamScore = 0;
    int outsLeft = 0;
    std::optional<TurnReason> turnOver;
    bool operator==(const PlayFeed &) const = default;
};

/// Ends a turn, with its totals.
struct TurnEnd
{
    PlayerId batter = nobody;
    int turn = 0;
    int scoreGained = 0;
    int homeRuns = 0;
    int longestFt = 0;
    TurnReason reason = TurnReason::Out;
    bool operator==(const TurnEnd &) const = default;
};

/// A waiting player predicts where the next home run will go. It is a command too.
struct CallShot
{
    PlayerId player = nobody;
    int turn = 0;
    Lane lane = Lane::Centre;
    bool operator==(const CallShot &) const = default;
};

/// Pays for a called shot that came true.
struct CallPaid
{
    PlayerId player = nobody;
    int coins = 0;
    bool operator==(const CallPaid &) const = default;
};

} // namespace hrd::game

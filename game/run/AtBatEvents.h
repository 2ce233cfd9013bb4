#pragma once

#include "game/run/FieldState.h"
#include "game/run/TeamEvents.h"

#include <string_view>

// The events of one turn. The batter sends AtBatBegin, AtBatPitch, AtBatSwing, PocketSwap and
// TurnEnd as commands too. The server reads only their turn, number and input, and works out the
// rest.
namespace hrd::game {

enum class Outcome { HomeRun, Single, Strike, Out, NoPitch };

/// What became of a pitch, before the count is looked at. Saves hold these by number, so a new one
/// goes last.
enum class Verdict {
    HomeRun,
    Single,
    Take,
    Miss,
    Foul,
    BasesFull,
    GroundOut,
    FlyOut,
    OffTheWall,
    OffTheRoof,
    Robbed,
    Closed, ///< It would have been a home run, but that third of the field is closed
    // Only perks give these three.
    RuledOut,
    Walk,
    NoPitch, ///< It costs a ball, and is neither a strike nor an out
};

[[nodiscard]] constexpr bool isStrike(Verdict verdict)
{
    return verdict >= Verdict::Take && verdict <= Verdict::BasesFull;
}

/// Whether the ball was hit fair, and is out.
[[nodiscard]] constexpr bool isFairOut(Verdict verdict)
{
    return verdict >= Verdict::GroundOut && verdict <= Verdict::Closed;
}

[[nodiscard]] constexpr bool isFairBall(Verdict verdict)
{
    return verdict <= Verdict::Single || isFairOut(verdict);
}

/// Whether the flight ends on something above the ground.
[[nodiscard]] constexpr bool endsAloft(Verdict verdict)
{
    return verdict >= Verdict::OffTheWall && verdict <= Verdict::Closed;
}

enum class TurnReason { Out, Goal, Away, Left, Passed, Encore };

/// Freezes everything that the turn reads, so that the batter's machine can play it on a copy.
struct TurnStart
{
    PlayerId batter = nobody;
    int turn = 0;
    Points teamScore = 0;
    int outsLeft = 0;
    int pool = 0;
    int strikes = 0;
    int bucket = 0;
    /// 2 with a second life.
    int outs = 1;
    bool assist = false;
    /// The players whose items work during this turn.
    std::vector<PlayerId> lineup;
    /// Handed on by a batter who passed their turn.
    int streak = 0;
    /// For a player whose run was saved before there were bags.
    std::optional<Bag> bag;
    /// The inning is cleared already. These few balls are for coins, and change nothing else.
    bool encore = false;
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
    /// As the batter saw them, so that a late move by a teammate changes no hit.
    std::vector<Glove> gloves;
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

/// Where one part of a split ball came down.
struct Fragment
{
    Verdict verdict = Verdict::FlyOut;
    int distanceFt = 0;
    Hundredths bearingDeg;
    std::optional<int> target;
    bool operator==(const Fragment &) const = default;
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
    /// The index of the target that it lands in: see Grounds::target().
    std::optional<int> target;
    int peakFt = 0;
    /// What the flight itself came to, where a perk has changed the verdict.
    std::optional<Verdict> flown;
    /// The other parts of a ball that split at its peak.
    std::vector<Fragment> fragments;
    /// Whose glove it lands in.
    PlayerId glove = nobody;
    bool operator==(const AtBatResult &) const = default;
};

/// A longer tally still counts every step, and its last step shows the total.
inline constexpr std::size_t maxTallySteps = 250;

/// The sources of the tally's steps for a teammate's glove, and for a ball that a catch improved.
inline constexpr std::string_view gloveSource = "@glove";
inline constexpr std::string_view caughtBallSource = "@caught";

/// One step in counting a home run, with the totals after it.
struct TallyStep
{
    /// The id of a card; or "target", "runners", or one of the two above.
    std::string source;
    std::string label;
    int feet = 0;
    Mult mult;
    /// What the step multiplied the mult by, if that is what it did.
    std::optional<Mult> times;
    bool operator==(const TallyStep &) const = default;
};

/// The new value of an item's counter.
struct StackChange
{
    PlayerId owner = nobody;
    std::string itemId;
    int stacks = 0;
    int uses = 0;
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
    Points points = 0;
    int coins = 0;
    std::vector<TallyStep> tally;
    /// The ids of the cards whose perks fired.
    std::vector<std::string> fired;
    std::vector<StackChange> stacks;

    /// The play cost an out, if only by emptying the bucket.
    bool out = false;
    /// That out was the batter's extra one, and cost the pool nothing.
    bool secondLife = false;
    int strikes = 0;
    int bucket = 0;
    int runners = 0;
    Points teamScore = 0;
    int outsLeft = 0;
    std::optional<TurnReason> turnOver;
    /// The batter's.
    KitChange kit;
    std::optional<InningMemory> memory;
    /// Whose glove the home run went into.
    PlayerId glove = nobody;
    /// It ended a bucket of nothing but home runs, whose pay is part of `coins`.
    bool perfectBucket = false;
    /// It is the deed of the inning's dare.
    bool dare = false;
    /// The ids of the feats whose deed it is.
    std::vector<std::string> feats;
    /// No play of the run has scored as much.
    bool best = false;
    bool operator==(const PlayFeed &) const = default;
};

/// The field has changed, between two pitches.
struct FieldChange
{
    FieldState field;
    bool operator==(const FieldChange &) const = default;
};

/// The batter exchanges the next ball with the one in their pocket.
struct PocketSwap
{
    PlayerId batter = nobody;
    int turn = 0;
    /// Swaps and tricks are numbered from 1 through the turn, so that none happens twice.
    int move = 0;
    bool operator==(const PocketSwap &) const = default;
};

/// The batter has used a trick, which leaves this count.
struct TrickUsed
{
    PlayerId batter = nobody;
    int turn = 0;
    int move = 0;
    std::string trickId;
    /// A teammate threw it.
    bool thrown = false;
    int coins = 0;
    int strikes = 0;
    int bucket = 0;
    int runners = 0;
    int outsLeft = 0;
    /// As in InningMemory.
    int reprieves = 0;
    KitChange kit;
    /// As in InningMemory.
    int mostOutsGone = 0;
    bool operator==(const TrickUsed &) const = default;
};

/// A waiting player gives a trick to the batter. It is a command too.
struct TrickThrown
{
    PlayerId player = nobody;
    int turn = 0;
    std::string trickId;
    PlayerId to = nobody;
    bool operator==(const TrickThrown &) const = default;
};

/// Ends a turn, with its totals.
struct TurnEnd
{
    PlayerId batter = nobody;
    int turn = 0;
    Points scoreGained = 0;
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
    /// With a section, it moves their glove there at any time, and the call stands until they move
    /// again. Without one, it holds for one hit.
    std::optional<int> section;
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

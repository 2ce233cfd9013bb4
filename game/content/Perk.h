#pragma once

#include "game/content/Effect.h"

#include <optional>
#include <string>
#include <vector>

namespace hrd::game {

/// A number about the game that a perk can test or count. True and false count as 1 and 0.
/// Facts are listed in the order in which a play reveals them. docs/content.md explains each.
enum class Fact {
    Inning,
    Boss,
    OutsLeft,
    OutsGone,
    Runners,
    InheritedRunners,
    Strikes,
    BallsLeft,
    Streak,
    TurnHomeRuns,
    TurnPitches,
    TurnTakes,
    InningHomeRuns,
    PreviousBatterHomeRuns,
    LastLane,
    LastHomeRunFt,
    LastHomeRunPoints,
    MarkFt,
    Planted,
    Teammates,
    Progress,
    Difficulty,
    League,
    Daily,
    Challenge,
    Works,
    Coins,
    Items,
    FreeSlots,
    Families,
    SellPrices,
    Tricks,
    BallKinds,
    PlainBalls,
    BrokenBalls,
    Stacks,
    Kin,
    // From the pitch on
    SpecialBall,
    BossBall,
    BagBall,
    SameBall,
    Rested,
    Switched,
    BreakingBall,
    PitchMph,
    // From the swing on
    Slap,
    Charge,
    OverchargeSeconds,
    AimLow,
    AimHigh,
    SameAim,
    Perfect,
    Sour,
    TimingMs,
    Pulled,
    Pushed,
    Centre,
    Zigzag,
    // From the call on
    DistanceFt,
    HangSeconds,
    PeakFt,
    OffCentreDeg,
    ClearanceFt,
    ShortFt,
    GapFt,
    BeatsMark,
    Take,
    Miss,
    Foul,
    FairOut,
    OffTheWall,
    LeftField,
    RightField,
    Glove,
    Target,
    // Once the play has been counted, so only a deed can test them
    Points,
    Mult,
    CostsOut,
    ReachesGoal,
    PerfectBucket,
};

inline constexpr int factCount = int(Fact::PerfectBucket) + 1;

/// Whose play a perk works on: its owner's, everyone else's, both, or the next batter's. A perk of
/// a bag's ball works on that ball's pitch, or with Pocket on every pitch while it is in the
/// pocket.
enum class Reach { Self, Teammates, Team, Next, Pocket };

/// The card that an effect is aimed at. Self, Left and Right count from the perk's own item, or
/// from the item that a trick is used on.
enum class Which { Self, Left, Right, First, Last, Bat, Ball, Items };

/// A test that a fact must pass for its perk to fire.
struct Condition
{
    Fact fact = Fact::Inning;
    /// With neither bound, the fact must be at least 1.
    std::optional<double> min;
    std::optional<double> max;

    [[nodiscard]] bool holdsFor(double value) const
    {
        return value >= min.value_or(max ? 0 : 1) && value <= max.value_or(value);
    }
};

/// One rule of a card: a trigger, conditions and an effect.
struct Perk
{
    Trigger on = Trigger::HomeRun;
    std::vector<Condition> when;
    Effect effect = Effect::AddFeet;
    double amount = 0;
    /// Multiplies the amount by the value of this fact.
    std::optional<Fact> per;
    Reach reach = Reach::Self;
    Which of = Which::Self;
    /// The id of the item, trick or ball that the effect makes. Without one, it is drawn.
    std::string card;
    /// It stops firing once its card has fired this often in an inning. 0 is no limit.
    int limit = 0;
};

} // namespace hrd::game

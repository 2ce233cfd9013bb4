#pragma once

#include "game/content/Effect.h"

#include <optional>
#include <vector>

namespace hrd::game {

/// A number about the game that a perk can test or count. True and false count as 1 and 0.
enum class Fact {
    Inning,
    Boss,
    OutsLeft,
    Runners,
    InheritedRunners, ///< Runners whom an earlier batter put on base
    Strikes,
    BallsLeft,
    Streak, ///< Home runs since this batter's last strike or out
    TurnHomeRuns,
    TurnPitches, ///< Pitches in this turn before the current one
    InningHomeRuns,
    PreviousBatterHomeRuns,
    Teammates,
    Coins,
    Items,
    Progress, ///< The share of the goal that the team has
    Stacks,   ///< The counter of the item that the perk belongs to
    SpecialBall,
    BreakingBall,
    PitchMph,
    Slap,
    Charge,
    AimLow,
    AimHigh,
    Perfect,
    Sour,
    TimingMs, ///< Early or late alike
    Pulled,
    Pushed,
    Centre,
    Zigzag, ///< It sets off to the other half of the field from the last fair ball
    DistanceFt,
    HangSeconds,
    ClearanceFt, ///< How far beyond the wall it landed
    Target,
};

inline constexpr int factCount = int(Fact::Target) + 1;

/// Whose play a perk works on: its owner's, everyone else's, both, or the next batter's.
enum class Reach { Self, Teammates, Team, Next };

/// A test that a fact must pass for its perk to fire.
struct Condition
{
    Fact fact = Fact::Inning;
    /// With neither bound, the fact must be at least 1.
    std::optional<double> min;
    std::optional<double> max;
};

/// One rule of an item, a batter, a park, a pitcher or a ball: a trigger, conditions and an effect.
struct Perk
{
    Trigger on = Trigger::HomeRun;
    std::vector<Condition> when;
    Effect effect = Effect::AddFeet;
    double amount = 0;
    /// Multiplies the amount by the value of this fact.
    std::optional<Fact> per;
    Reach reach = Reach::Self;
};

} // namespace hrd::game

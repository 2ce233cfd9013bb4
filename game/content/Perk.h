#pragma once

#include <optional>
#include <vector>

namespace hrd::game {

/// When a perk is looked at.
enum class Trigger { Turn, Pitch, Swing, HomeRun, Single, Strike, Out, Pay, Shop };

/// A number about the game as it stands. One that is true or false counts as 1 or 0.
enum class Fact {
    Inning,
    Boss,
    OutsLeft,
    Runners,
    InheritedRunners, ///< Those on base whom an earlier batter put there
    Strikes,
    BallsLeft,
    Streak, ///< Home runs since this batter's last strike or out
    TurnHomeRuns,
    TurnPitches, ///< Those before this one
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

/// What a perk changes. Amounts add up, but for TimesMult.
enum class Effect {
    ExtraOuts,
    Bucket,
    Window,
    Zone,
    PitchTime,
    Power,
    LaunchDeg,
    Gravity,
    Curve,
    CurveIn, ///< Toward centre field, whichever side the ball sets off to
    AddFeet,
    AddMult,
    TimesMult,
    RunnerBonus,
    Points,
    Runners,
    Balls,
    Coins,
    Stack,
    ResetStacks,
    Discount,
    FreeRerolls,
    Offers,
};

/// Whose play a perk works on: its owner's, everyone else's, both, or the next batter's.
enum class Reach { Self, Teammates, Team, Next };

struct Condition
{
    Fact fact = Fact::Inning;
    /// With neither bound, the fact must be at least 1.
    std::optional<double> min;
    std::optional<double> max;
};

/// One line of what an item, a batter, a park, a pitcher or a ball does.
struct Perk
{
    Trigger on = Trigger::HomeRun;
    std::vector<Condition> when;
    Effect effect = Effect::AddFeet;
    double amount = 0;
    /// Counts the amount once for each of these.
    std::optional<Fact> per;
    Reach reach = Reach::Self;
};

} // namespace hrd::game

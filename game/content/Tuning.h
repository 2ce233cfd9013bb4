#pragma once

#include "game/content/Definitions.h"
#include "game/core/Capped.h"
#include "game/core/Units.h"

#include <vector>

namespace hrd::game {

enum class Difficulty { Rookie, Pro, Legend };

/// The numbers that make one difficulty.
struct DifficultyTuning
{
    /// One for each inning.
    std::vector<Points> goals;
    /// Divides the timing windows and the zones.
    double tightness = 1;
    /// How many times longer than in life a pitch takes.
    double pitchStretch = 1;
    /// A boss's rule is off once the team has lost this many outs in the inning. 0 is never.
    int bossTiresAfterOuts = 0;
};

/// The speed and movement of one kind of pitch.
struct PitchTuning
{
    PitchKind kind = PitchKind::Fastball;
    double speedMph = 0;
    /// From a right-hander, toward the first-base side and upward.
    double breakSideIn = 0;
    double breakUpIn = 0;
    double arcAngle = 0;
};

/// The timing windows, the zones of the bat and its speed.
struct SwingTuning
{
    /// Full widths, on Rookie.
    Millis chargeWindow{};
    Millis slapWindow{};
    /// Shares of the bat's length, on Rookie.
    double perfectZone = 0;
    double niceZone = 0;
    double singleZone = 0;
    /// How far off centre the edge of a window sends the ball.
    double edgeDirectionDeg = 0;
    /// A charge is at its strongest when held for between these two.
    Millis chargeFull{};
    Millis chargeFades{};
    double batMph = 0;
    double unchargedBatMph = 0;
    double slapBatMph = 0;
    /// The most that stats and items together move the bat's speed, as a share.
    double powerCap = 0;
    /// Low, level and high.
    std::vector<double> launchDeg;
};

/// How much ASSIST helps.
struct AssistTuning
{
    double pitchTime = 1;
    double window = 1;
    /// The share of a placing error that is taken away.
    double placing = 0;
};

/// Pay, prices and slots.
struct ShopTuning
{
    int startingCoins = 0;
    int basePay = 0;
    int maxPayForOuts = 0;
    int coinsPerInterest = 1;
    int maxInterest = 0;
    int itemOffers = 0;
    int itemSlots = 0;
    /// Common, uncommon and rare.
    std::vector<double> rarityWeights;
    std::vector<int> prices;
    int rerollPrice = 0;
    int maxGift = 0;
    int trickSlots = 2;
    /// How many families a run stocks.
    int families = 4;
    /// How often the wild card is a bat, a ball or a trick.
    std::vector<double> wildWeights{1, 1, 1};
    /// Of a common, an uncommon and a rare ball or trick.
    std::vector<int> wildPrices{3, 4, 5};
    /// How many balls and tricks a cleared inning offers, of which one is free.
    int picks = 3;
};

/// What a batter's levels cost and give.
struct LevelTuning
{
    /// The step from level n to the next takes n times this.
    int xpStep = 1;
    int cap = 1;
    double powerPerLevel = 0;
};

/// The pool and the bucket of a team of at least this many players.
struct TeamTuning
{
    int players = 1;
    int pool = 0;
    int bucket = 0;
    /// After this many pitches the bat passes on, with the rest of the bucket. 0 is no limit.
    int longestTurn = 0;
};

/// The quick balls of a player who has not batted in a cleared inning.
struct EncoreTuning
{
    /// With none, there is no encore.
    int balls = 0;
    /// Each home run pays a coin, up to this many.
    int maxCoins = 0;
};

/// The stands have this many places for a glove, from the left foul pole to the right.
inline constexpr int sectionCount = 9;

/// The gloves that waiting players hold in the stands.
struct GloveTuning
{
    double widthDeg = 6;
    double addMult = 1;
    /// The full width of the window for a catch, which is centred on the ball's landing.
    Millis catchWindow{300};
    /// What a caught ball multiplies its home run's mult by.
    double caughtBallMult = 1.5;
    /// Where each seat starts. A seat with no entry has no glove until its player places one.
    std::vector<int> sections;
};

/// When ballpark works are on offer.
struct WorksTuning
{
    std::vector<int> afterInnings{3, 6};
    int offers = 3;
};

/// How the goals rise after the ninth inning.
struct ExtraInningsTuning
{
    /// The tenth goal is this many times the ninth.
    double growth = 1.4;
    /// What each further inning adds to that factor.
    double steepening = 0.2;
};

/// The contents of tuning.json. docs/content.md explains each number.
struct Tuning
{
    int pool = 0;
    int bucket = 0;
    /// What each runner adds to the mult, as a share of it.
    double runnerBonus = 0;
    DifficultyTuning rookie;
    DifficultyTuning pro;
    DifficultyTuning legend;
    std::vector<PitchTuning> pitches;
    SwingTuning swing;
    AssistTuning assist;
    ShopTuning shop;
    LevelTuning levels;
    /// The balls in a player's bag, with the one in the pocket.
    int bag = 8;
    /// From the smallest team to the largest. A smaller team than all of these has `pool` and
    /// `bucket`.
    std::vector<TeamTuning> teams;
    EncoreTuning encore;
    int perfectBucketCoins = 0;
    GloveTuning glove;
    WorksTuning works;
    ExtraInningsTuning extraInnings;

    [[nodiscard]] TeamTuning forTeamOf(int players) const
    {
        TeamTuning team{1, pool, bucket};
        for (const TeamTuning &each : teams)
            team = each.players <= players ? each : team;
        return team;
    }

    [[nodiscard]] const DifficultyTuning &on(Difficulty difficulty) const
    {
        return difficulty == Difficulty::Rookie ? rookie
               : difficulty == Difficulty::Pro  ? pro
                                                : legend;
    }
};

} // namespace hrd::game

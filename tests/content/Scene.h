#pragma once

#include "game/content/Content.h"
#include "game/physics/Contact.h"
#include "game/run/Player.h"
#include "tests/Namespace.h"

#include <QString>

namespace hrd::test {

/// Who of three players holds the item: the batter, or whoever bats before or after them. A bag's
/// ball is the batter's next one, unless it is in their pocket.
enum class Holder { Before, Batter, After, Pocket };

/// The batter's next ball. A special one does nothing, a rich one adds 50 feet, and a fragile one
/// breaks.
enum class NextBall { Plain, Special, Rich, Fragile };

/// A deal that the batter makes in the shop, in place of the pitch.
enum class Errand { None, Buy, Sell, SellTheCard, Reroll, UseATrick };

/// One pitch, and the shop that would open instead of it. Left as it is, a right-hander with nobody
/// on drives a 94 mph fastball 406 ft, 88 ft high and 5° off centre, on nice contact. A bucket
/// holds 8, and a runner adds 25%. A trick is used first: on the first item or the next ball, if it
/// needs one.
struct Scene
{
    Holder holder = Holder::Batter;
    Errand errand = Errand::None;
    int inning = 1;
    bool boss = false;
    /// The pitcher halves the mult.
    bool bossRule = false;
    /// Of 8.
    int outsLeft = 8;
    /// Of 1,000,000.
    int score = 0;
    int inningHomeRuns = 0;
    int previousBatterHomeRuns = 0;
    double lastHitBearingDeg = 0;
    std::optional<Lane> lastLane;
    std::optional<Aim> lastAim;
    /// It scored 1,000.
    int lastHomeRunFt = 0;
    int markFt = 0;
    /// Targets on the left foul line.
    int planted = 0;
    int inheritedRunners = 0;
    int runners = 0;
    int strikes = 0;
    /// 0 is a full bucket.
    int ballsLeft = 0;
    int streak = 0;
    int turnHomeRuns = 0;
    int turnPitches = 0;
    int turnTakes = 0;
    int coins = 0;
    int stacks = 0;
    int uses = 0;
    /// How many plain items of the card's family the batter holds besides.
    int otherItems = 0;
    /// The batter holds "left" (+1 mult, sells for 2, a counter of 3) and "right" (+10 mult, sells
    /// for 4), of two other families, on either side of the card. Their bat adds 100 feet.
    bool neighbours = false;
    int tricks = 0;
    NextBall ball = NextBall::Plain;
    /// The ball before it was of the same kind.
    bool sameBall = false;
    int rested = 0;
    int brokenBalls = 0;
    double wallFt = 300;
    PitchKind pitch = PitchKind::Fastball;
    /// The park's.
    bool specialBall = false;
    bool bossBall = false;
    bool take = false;
    bool slap = false;
    Aim aim = Aim::Level;
    int heldMs = 700;
    /// Below 0 is early. At 25 the ball lands in a target, which itself adds nothing.
    int timingMs = 0;
    /// In bat lengths from the sweet spot.
    double offset = 0.14;
    bool operator==(const Scene &) const = default;
};

/// Plays the scene through CoopRules with the card of that id and without it, and lists all that
/// the card changed, such as "gravity 0.85, mult 3". What it does on payday begins with "pay" or
/// "then".
[[nodiscard]] QString effectOf(const Content &content, const std::string &id, const Scene &scene);

} // namespace hrd::test

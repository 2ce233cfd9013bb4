#pragma once

#include "game/content/Content.h"
#include "game/physics/Contact.h"
#include "tests/Namespace.h"

#include <QString>

namespace hrd::test {

/// Who of three players holds the item: the batter, or whoever bats before or after them.
enum class Holder { Before, Batter, After };

/// One pitch and the shop after it. Left as it is, a right-hander with nobody on drives a 94 mph
/// fastball 406 ft to centre field, on nice contact. A bucket holds 8, and a runner adds 25%.
struct Scene
{
    Holder holder = Holder::Batter;
    int inning = 1;
    bool boss = false;
    int outsLeft = 8;
    /// Of 1,000,000.
    int score = 0;
    int inningHomeRuns = 0;
    int previousBatterHomeRuns = 0;
    double lastHitBearingDeg = 0;
    int inheritedRunners = 0;
    int runners = 0;
    int strikes = 0;
    int streak = 0;
    int turnHomeRuns = 0;
    int turnPitches = 0;
    int coins = 0;
    int stacks = 0;
    /// How many plain items the batter holds besides.
    int otherItems = 0;
    double wallFt = 300;
    PitchKind pitch = PitchKind::Fastball;
    bool specialBall = false;
    bool slap = false;
    Aim aim = Aim::Level;
    /// Below 0 is early. At 25 the ball lands in a target, which itself adds nothing.
    int timingMs = 0;
    /// In bat lengths from the sweet spot.
    double offset = 0.14;
    bool operator==(const Scene &) const = default;
};

/// Plays the scene through CoopRules with the card of that id and without it, and lists all that
/// the card changed, such as "gravity 0.85, mult 3".
[[nodiscard]] QString effectOf(const Content &content, const std::string &id, const Scene &scene);

} // namespace hrd::test

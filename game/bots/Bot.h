#pragma once

#include "game/content/Skill.h"

#include "game/core/Ids.h"

namespace hrd::game {

/// After the first two, each holds to one habit, and is sensible in all else.
enum class Strategy {
    Sensible,
    NoBuy,
    AlwaysSlap,
    NeverSlap,
    Pull,
    Push,
    MoonShots,
    LineDrives,
};

/// A bot has no memory: what it does follows from this and the run as it stands, so the same seeds
/// give the same plays at any speed, and after a reconnect.
struct Bot
{
    Skill skill = Skill::Average;
    Seed seed = 0;
    Strategy strategy = Strategy::Sensible;
};

} // namespace hrd::game

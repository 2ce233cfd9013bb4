#pragma once

#include "game/content/Skill.h"

#include "game/core/Ids.h"

namespace hrd::game {

/// How a bot plays. Every strategy after Sensible has one fixed habit, and otherwise plays like
/// Sensible.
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

/// A bot's settings. It has no other state: what it does follows from these and from the run, so
/// the same seeds give the same plays at any speed, and after a reconnect.
struct Bot
{
    Skill skill = Skill::Average;
    Seed seed = 0;
    Strategy strategy = Strategy::Sensible;
};

} // namespace hrd::game

#pragma once

#include "game/content/Skill.h"
#include "game/core/Ids.h"

#include <string>

namespace hrd::game {

/// How a bot plays. Every strategy after Sensible has one fixed habit, and otherwise plays like
/// Sensible. A habit of the swing gives way to a boss's rule.
enum class Strategy {
    Sensible,
    NoBuy,
    AlwaysSlap,
    NeverSlap,
    Pull,
    Push,
    MoonShots,
    LineDrives,
    Careless,    ///< Buys at random, uses no pocket, trick or dare, and ignores the boss
    Stall,       ///< Drags an inning out while the pool is safe, for whatever that earns
    IgnoresBoss, ///< Plays against a boss as against anyone
    Feed,        ///< In a simulation, gives the first seat its coins, its items and the lead-off
};

/// A bot's settings. What it does follows from these and from the run, so the same seeds give the
/// same plays at any speed.
struct Bot
{
    Skill skill = Skill::Average;
    Seed seed = 0;
    Strategy strategy = Strategy::Sensible;
    /// The id of a family whose items it prefers.
    std::string family;

    [[nodiscard]] bool heedsBosses() const
    {
        return strategy != Strategy::Careless && strategy != Strategy::IgnoresBoss;
    }
};

} // namespace hrd::game

#pragma once

#include "game/bots/Simulation.h"

namespace hrd::game {

/// What teams score in a whole inning against one boss, as shares of what the same teams score
/// against the first pitcher.
struct BossFinding
{
    const Pitcher *boss = nullptr;
    double heeding = 0;
    double ignoring = 0;
};

/// Stops each of the trial's runs in the shop before a boss's inning. From there it plays that shop
/// and that inning against each boss, with a goal out of reach: once heeding the rule, and once
/// not.
[[nodiscard]] std::vector<BossFinding> studyBosses(const Content &content, const Trial &trial);

} // namespace hrd::game

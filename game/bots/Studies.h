#pragma once

#include "game/bots/Simulation.h"

namespace hrd::game {

/// The sets of trials that docs/balance.md reports.
enum class Study { Table, Teams, Builds, Slaps, Parks, Batters, Items };

struct Cell
{
    std::string label;
    Trial trial;
};

/// Each cell is `base`, but for what the study varies.
[[nodiscard]] std::vector<Cell> cellsOf(const Content &content, Study study, const Trial &base);

} // namespace hrd::game

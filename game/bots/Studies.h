#pragma once

#include "game/bots/Simulation.h"

namespace hrd::game {

/// The sets of trials that docs/balance.md reports.
enum class Study {
    Table,
    Teams,
    Builds,
    Slaps,
    Parks,
    Batters,
    Items,
    Families,
    Thought,
    Feeding,
    Leagues,
    Challenges
};

/// One trial of a study, with the label of its row.
struct StudyRow
{
    std::string label;
    Trial trial;
};

/// Each cell is a copy of `base`, changed only in what the study varies.
[[nodiscard]] std::vector<StudyRow> cellsOf(const Content &content, Study study, const Trial &base);

} // namespace hrd::game

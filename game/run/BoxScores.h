#pragma once

#include "game/run/RunState.h"

#include <vector>

// Who appears in a run's results, and with which title.
namespace hrd::game {

enum class Honour {
    Mvp,         ///< The most points
    MoonShot,    ///< The longest home run
    TableSetter, ///< The most singles
    SweetSpot,   ///< The most perfect hits
    Slugger,     ///< The most home runs
    FreeSwinger, ///< The most swings
    TeamSpirit,  ///< Leads in nothing
};

/// The first honour, in the order above, for which nobody in the run beats this player. Players who
/// tie share it.
[[nodiscard]] Honour honourOf(const RunState &run, const Player &player);

/// Everyone who stayed, in batting order, and then the leavers who batted. Their points add up to
/// the team's, and there may be more than maxPlayers of them.
[[nodiscard]] std::vector<const Player *> playersInResults(const RunState &run);

} // namespace hrd::game

#pragma once

#include "app/Namespace.h"
#include "game/run/RunState.h"

namespace hrd::app {

/// What the screens of a first run hold back. Each value is the inning whose map or shop brings
/// it in. The rules fill the gaps: the first boss's reward, dares in inning 5, and works after 6.
enum class TeamFeature { Chat = 2, BattingOrder = 4, Pointing = 4, Swap = 5 };

[[nodiscard]] inline bool isIntroduced(const RunState &run, TeamFeature feature)
{
    return !run.rules().firstRun || run.rules().isExtraInnings() || run.inning >= int(feature);
}

/// In a first run, the stands come once the player has batted, or else with the second inning.
[[nodiscard]] inline bool areGlovesIntroduced(const RunState &run, const Player &player)
{
    const bool hasBatted =
        player.box.swings + player.box.outs > 0 && run.batter() != player.seat.id;
    return !run.rules().firstRun || run.inning > 1 || hasBatted;
}

} // namespace hrd::app

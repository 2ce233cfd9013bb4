#pragma once

#include "app/storage/ContentLoader.h"
#include "game/run/NewRun.h"
#include "tests/Namespace.h"

namespace hrd::test {

/// A run on Pro in which the first player holds just these items.
[[nodiscard]] inline RunState runHolding(const Content &content,
                                         const std::vector<std::string> &ids, int players = 1)
{
    std::vector<Seat> seats(std::size_t(players), Seat{});
    for (int index = 0; Seat & seat : seats)
        seat.id = PlayerId(index++);
    RunState run = runFrom(newRun(
        content, {.parkId = content.parks.front().id, .difficulty = Difficulty::Pro}, seats));
    // One pitcher takes every inning, so that no test depends on the draw of a boss.
    for (Inning &inning : run.innings)
        inning.pitcherId = content.pitchers.front().id;
    run.players.front().items.clear();
    for (const std::string &id : ids)
        run.players.front().items.push_back({id, 2});
    return run;
}

} // namespace hrd::test

#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// What the map tells a batter about the pitches to come. All but `mph` are shares of them.
struct Scouting
{
    double boss = 0;
    double specialBall = 0;
    double breakingBall = 0;
    double mph = 0;
};

[[nodiscard]] Scouting scoutInning(const Content &content, const RunState &run,
                                   const Inning &inning);

/// From a shop, over the innings that are left. One lost inning ends the run and another shop
/// follows each, so an inning counts for half as much as the one before it.
[[nodiscard]] Scouting scoutAhead(const Content &content, const RunState &run);

} // namespace hrd::game

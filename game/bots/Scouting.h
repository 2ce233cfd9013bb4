#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// The pitches to expect, going by the pitchers on the map. All but `mph` are shares of them.
struct Scouting
{
    double boss = 0;
    double specialBall = 0;
    double breakingBall = 0;
    double mph = 0;
};

[[nodiscard]] Scouting scoutInning(const Content &content, const RunState &run,
                                   const Inning &inning);

/// The average over the innings that are left after this shop. One lost inning ends the run and
/// another shop follows each, so an inning counts for half as much as the one before it.
[[nodiscard]] Scouting scoutAhead(const Content &content, const RunState &run);

} // namespace hrd::game

#pragma once

#include "app/Namespace.h"
#include "game/run/Grounds.h"

// What a flight on screen has beyond the path that the rules fly.
namespace hrd::app {

/// Whether a fair ball that did not leave the park has been ruled a home run.
[[nodiscard]] bool bouncesOver(const AtBatResult &result);

/// The flight, and then a bounce from its end into the first rows beyond the wall.
[[nodiscard]] Flight withBounce(Flight flight, const Grounds &grounds);

/// When a ball splits: at its peak, but soon enough for its parts to be seen to spread.
[[nodiscard]] double secondsToSplit(const Flight &flight);

} // namespace hrd::app

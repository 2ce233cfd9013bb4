#pragma once

#include "game/run/Landing.h"

namespace hrd::game {

/// As land(), several times faster and a few feet less exact. It looks up the flight of a nearby
/// launch, and corrects that for the difference.
[[nodiscard]] AtBatResult estimateLanding(const Launch &launch, const Grounds &grounds);

/// The direction in which a well-hit ball must set off to come down at that bearing, in still air.
[[nodiscard]] double directionFor(double bearingDeg, Side side);

} // namespace hrd::game

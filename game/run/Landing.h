#pragma once

#include "game/run/Grounds.h"

namespace hrd::game {

/// Flies a ball in a park, and reports how it left the bat, where it came down and the verdict.
[[nodiscard]] AtBatResult land(const Launch &launch, const Grounds &grounds);

/// The verdict on a fair ball that comes down inside the wall.
[[nodiscard]] Verdict verdictInside(const Launch &launch);

/// A flight for drawing, which ends where and when the log says. The log stays right when a later
/// version flies a ball differently, so the picture is fitted to it.
[[nodiscard]] Flight fittedFlight(const AtBatResult &result, Side side, const Park &park);

} // namespace hrd::game

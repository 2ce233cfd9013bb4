#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// What a window, a zone or a pitch's time is multiplied by, once stats and perks have added
/// `share`.
[[nodiscard]] double pitchFactor(double share);

/// The next pitch of `turn`. It comes from the turn's seed and the pitch's number, so every machine
/// works out the same one.
[[nodiscard]] Pitch nextPitch(const Content &content, const RunState &run, const Turn &turn,
                              const Player &batter);

} // namespace hrd::game

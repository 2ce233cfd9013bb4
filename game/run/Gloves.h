#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

#include <span>
#include <vector>

// The rules of the stands: where waiting players hold their gloves, their called shots, and their
// catches.
namespace hrd::game {

/// The gloves of the batter's teammates, as they stand now.
[[nodiscard]] std::vector<Glove> glovesOf(const RunState &run);

/// Those of the gloves that a batter says they saw which can be true: one at most for each teammate
/// in the turn's lineup.
[[nodiscard]] std::vector<Glove> possibleGloves(const RunState &run, std::span<const Glove> seen);

/// Whose glove a home run at that bearing goes into, or nobody.
[[nodiscard]] PlayerId gloveAt(const GloveTuning &tuning, const FieldState &field,
                               std::span<const Glove> gloves, double bearingDeg);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const CallShot &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const Catch &command);

} // namespace hrd::game

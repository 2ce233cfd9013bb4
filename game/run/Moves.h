#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

// The rules of what players do between pitches: swap the pocket, use a trick, or throw one.
namespace hrd::game {

/// A turn has at most this many swaps and tricks, so that its log has an end.
inline constexpr int maxMovesPerTurn = 500;

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const PocketSwap &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const UseTrick &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const TrickThrown &command);

} // namespace hrd::game

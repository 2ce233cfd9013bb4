#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

// The rules of swapping one item for a teammate's in the shop. A swap fires no trigger, and each
// item keeps its counter and its price.
namespace hrd::game {

/// Why that swap cannot be made now, if it cannot.
[[nodiscard]] Refusal obstacleTo(const Content &content, const RunState &run,
                                 const SwapOffer &offer);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const SwapOffer &command);
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const SwapAnswer &command);

} // namespace hrd::game

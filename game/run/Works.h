#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

#include <optional>

// The rules of ballpark works: the offer, the pledges, and the building.
namespace hrd::game {

/// The works of the shop that is about to open, if it has any.
[[nodiscard]] std::optional<WorksOffer> offerWorks(const Content &content, const RunState &run);

/// A pledge is cut down to what the work still lacks. Once a work is paid for, none can change.
[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const Pledge &command);

/// What to log once a shop that had works has closed.
[[nodiscard]] std::vector<Event> closeWorks(const Content &content, const RunState &run);

} // namespace hrd::game

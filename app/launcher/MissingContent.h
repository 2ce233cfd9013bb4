#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::app {

/// The id of something in the run that the content does not define; empty if there is none.
[[nodiscard]] std::string missingFrom(const game::Content &content, const game::RunState &run);

} // namespace hrd::app

#pragma once

#include "game/content/Content.h"

#include <string>
#include <vector>

namespace hrd {

/// Mistakes that no single value shows: an id that names nothing, a perk that could never fire.
/// Each is "file: field: cause".
[[nodiscard]] std::vector<std::string> findNonsense(const Content &content);

} // namespace hrd

#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"

#include <string>
#include <vector>

namespace hrd::app {

/// Mistakes that no single value shows: an id that names nothing, a perk that could never fire.
/// Each is "file: field: cause".
[[nodiscard]] std::vector<std::string> validateContent(const Content &content);

} // namespace hrd::app

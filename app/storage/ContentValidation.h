#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"

#include <string>
#include <vector>

namespace hrd::app {

/// Finds the mistakes that span several values, such as an id that names nothing or a perk that
/// could never fire. Each is "file: field: cause".
[[nodiscard]] std::vector<std::string> validateContent(const Content &content);

} // namespace hrd::app

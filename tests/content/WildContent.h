#pragma once

#include "game/content/Content.h"
#include "game/core/Random.h"
#include "tests/Namespace.h"

namespace hrd::test {

/// The content of buildsContent() with random perks on every card, and many numbers moved to the
/// ends of their ranges. It is always within the layouts' limits, and passes validateContent().
[[nodiscard]] Content wildContent(Random random);

} // namespace hrd::test

#pragma once

#include "game/content/Content.h"
#include "tests/Namespace.h"

#include <QString>

namespace hrd::test {

/// A small content folder that never changes, so that tuning the game moves no test's numbers.
[[nodiscard]] QString testContentDir();
[[nodiscard]] const Content &testContent();

/// The same, with this goal in every inning.
[[nodiscard]] Content testContentWithGoal(int goal);

} // namespace hrd::test

#pragma once

#include "app/scene/SceneContext.h"
#include "app/scene/shapes/Shot.h"

namespace hrd::app::scene {

/// Behind the plate, and high enough to see the pitch over the batter's head.
inline constexpr Shot batterShot{{0, -15, 7.4}, {0, 85, -1.4}, 42};

/// Where figures stand to be looked at, with the whole park behind them.
inline constexpr Vec showSpot{0, 98, 0};

[[nodiscard]] Shot shotOf(const SceneContext &context);

} // namespace hrd::app::scene

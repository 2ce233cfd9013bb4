#pragma once

#include <algorithm>

namespace hrd::game {

inline constexpr double feetPerSecondInMph = 22.0 / 15;
inline constexpr double gravityFtPerS2 = 32.174;

/// The share of gravity that a ball feels when a build adds that much to it.
[[nodiscard]] constexpr double gravityScaleWith(double added)
{
    return std::clamp(1 + added, 0.4, 2.0);
}

} // namespace hrd::game

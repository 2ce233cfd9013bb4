#pragma once

#include "app/scene/shapes/Space.h"

#include <array>
#include <string_view>
#include <vector>

// The block capitals of jerseys, walls and signs. They are geometry, so they need no texture.
namespace hrd::app::scene {

/// Four corners, anticlockwise.
using Patch = std::array<Vec2, 4>;

/// Letters 1 high, centred on the origin. A character that the alphabet lacks leaves a gap.
[[nodiscard]] std::vector<Patch> patchesOfText(std::string_view text);
[[nodiscard]] double widthOfText(std::string_view text);
[[nodiscard]] bool canLetter(std::string_view text);

} // namespace hrd::app::scene

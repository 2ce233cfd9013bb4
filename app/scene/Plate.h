#pragma once

#include "app/scene/shapes/Space.h"

// The plate as the batter's camera sees it, on a picture of any size.
namespace hrd::app::scene {

/// Half the width and height of the strike zone that is drawn: a ball's radius beyond any pitch.
inline constexpr Vec2 zoneHalfFt{1.85, 1.0};

/// A rectangle in the picture, in pixels.
struct PixelBox
{
    Vec2 topLeft{};
    Vec2 bottomRight{};
};

[[nodiscard]] PixelBox zoneInPicture(Vec2 sizePx);

/// The batter's position that puts the sweet spot at `x`, or as near as it can go.
[[nodiscard]] double positionUnder(double xPx, Vec2 sizePx);

} // namespace hrd::app::scene

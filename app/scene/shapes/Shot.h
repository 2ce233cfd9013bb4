#pragma once

#include "app/scene/shapes/Space.h"

namespace hrd::app::scene {

/// Where a camera is and what it looks at. It never rolls.
struct Shot
{
    Vec eye{};
    Vec target = axisY;
    /// From top to bottom of a 16:9 picture.
    double fovDeg = 40;
    bool operator==(const Shot &) const = default;
};

[[nodiscard]] Shot between(const Shot &from, const Shot &to, double share);

/// Projects a shot onto a picture of some size. One narrower than 16:9 sees more above and below,
/// so nothing is lost at the sides.
class Lens
{
public:
    Lens(const Shot &shot, Vec2 sizePx);

    [[nodiscard]] const Vec &eye() const { return m_eye; }
    [[nodiscard]] const Vec &forward() const { return m_forward; }
    [[nodiscard]] const Vec &right() const { return m_right; }
    [[nodiscard]] const Vec &up() const { return m_up; }
    [[nodiscard]] double verticalFovDeg() const;
    /// Nothing nearer is drawn. It comes closer where it would cut the ground, as in a tall
    /// picture.
    [[nodiscard]] double nearPlaneFt() const;

    /// How far in front of the camera a point is.
    [[nodiscard]] double depthOf(const Vec &point) const;
    [[nodiscard]] double feetPerPixelAt(const Vec &point) const;
    /// A dot is a pixel of a 1280×720 picture: the unit for what should look the same at any size.
    [[nodiscard]] double feetPerDotAt(const Vec &point) const;
    /// From the picture's top left corner.
    [[nodiscard]] Vec2 pixelOf(const Vec &point) const;
    /// False if nothing within `radiusFt` of the point is in the picture.
    [[nodiscard]] bool sees(const Vec &point, double radiusFt) const;

private:
    Vec m_eye;
    Vec m_forward;
    Vec m_right;
    Vec m_up;
    Vec2 m_sizePx;
    double m_dotSlope;
    double m_pixelSlope;
};

} // namespace hrd::app::scene

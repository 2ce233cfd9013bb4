#pragma once

#include "app/scene/shapes/Mesh.h"
#include "app/scene/shapes/Shot.h"

#include <vector>

namespace hrd::app::scene {

/// Draws flat, see-through shapes on a plane in the world. Their edges fade over a pixel, so they
/// are smooth even where there is no anti-aliasing.
class FlatPainter
{
public:
    /// `fringe` is the width over which an edge fades, in feet.
    FlatPainter(Mesh &mesh, const Vec &origin, const Vec &right, const Vec &up, double fringe);
    [[nodiscard]] static FlatPainter facing(Mesh &mesh, const Lens &lens, const Vec &origin);
    [[nodiscard]] static FlatPainter onGround(Mesh &mesh, const Lens &lens, const Vec &origin);

    [[nodiscard]] FlatPainter at(Vec2 offset) const;
    [[nodiscard]] FlatPainter turned(double degrees) const;

    /// A polygon, anticlockwise. It must be convex, or star-shaped about the mean of its corners.
    void fill(const std::vector<Vec2> &corners, const Paint &paint) const;
    void disc(double radius, const Paint &paint) const;
    void star(int points, double radius, double innerRadius, const Paint &paint) const;
    /// Full out to `coreRadius`, and fading from there.
    void glow(double coreRadius, double radius, const Paint &paint) const;
    void line(const std::vector<Vec2> &points, double width, const Paint &paint) const;
    void loop(const std::vector<Vec2> &corners, double width, const Paint &paint) const;

private:
    [[nodiscard]] Vec inWorld(Vec2 point) const;
    void stroke(const std::vector<Vec2> &points, bool closed, double width,
                const Paint &paint) const;

    Mesh *m_mesh;
    Vec m_origin;
    Vec m_right;
    Vec m_up;
    double m_fringe;
};

/// A regular polygon with a corner at the top.
[[nodiscard]] std::vector<Vec2> polygon(int corners, double radius);
[[nodiscard]] std::vector<Vec2> arc(double radius, double fromDeg, double toDeg, int steps);
[[nodiscard]] std::vector<Vec2> roundedBox(Vec2 halfSize, double cornerRadius);

/// One point along a ribbon, with the width and the colour there.
struct RibbonPoint
{
    Vec position{};
    double halfWidth = 0;
    Paint paint{};
};

/// A soft-edged streak through the air, turned to the camera.
void drawRibbon(Mesh &mesh, const Lens &lens, const std::vector<RibbonPoint> &points);

} // namespace hrd::app::scene

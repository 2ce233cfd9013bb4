#pragma once

#include "app/scene/shapes/Lettering.h"
#include "app/scene/shapes/Mesh.h"

#include <string>
#include <vector>

namespace hrd::app::scene {

/// One circle of a solid of revolution. Giving the same ring twice makes a sharp edge.
struct Ring
{
    double radius = 0;
    double z = 0;
};

/// Adds solids to a mesh, with a current transform and paint. Calls that set those return a copy:
/// `builder.at(place).in(red).ball(1)` leaves `builder` as it was.
class MeshBuilder
{
public:
    /// `sides` is the number of flat faces around a round shape.
    MeshBuilder(Mesh &mesh, int sides);

    [[nodiscard]] MeshBuilder placed(const Transform &transform) const;
    [[nodiscard]] MeshBuilder at(const Vec &offset) const { return placed(shift(offset)); }
    [[nodiscard]] MeshBuilder turned(double degrees, const Vec &axis = axisZ) const;
    [[nodiscard]] MeshBuilder scaled(const Vec &by) const { return placed(stretch(by)); }
    [[nodiscard]] MeshBuilder scaled(double by) const { return scaled(Vec(by)); }
    [[nodiscard]] MeshBuilder in(const Paint &paint) const;
    [[nodiscard]] MeshBuilder tagged(double tag) const;
    [[nodiscard]] MeshBuilder withSides(int sides) const;
    /// Multiplies the number of sides. Small shapes need few.
    [[nodiscard]] MeshBuilder withDetail(double share) const;

    /// Around the z axis, from the bottom up.
    void revolve(const std::vector<Ring> &rings) const;
    void ball(const Vec &radii) const;
    void ball(double radius) const { ball(Vec(radius)); }
    void dome(const Vec &radii) const;
    /// These three stand on the origin.
    void cylinder(double radius, double topRadius, double height) const;
    void cone(double radius, double height) const;
    void box(const Vec &size) const;
    void rod(const Vec &from, const Vec &to, double radius) const;
    void capsule(const Vec &from, const Vec &to, double radius, double endRadius) const;
    /// A flat convex polygon, anticlockwise from its front.
    void face(const std::vector<Vec> &corners) const;

    // These stand upright, centred on the origin, and face −y.
    void board(double width, double height) const;
    void disc(double radius) const;
    /// Adds nothing to the mesh, since text is drawn apart from solids.
    [[nodiscard]] Label label(std::string text, double height, double maxWidth) const;

private:
    void addVertex(const Vec &position, const Vec &normal) const;

    Mesh *m_mesh;
    Transform m_transform{1};
    Paint m_paint = paints::white;
    double m_tag = 0;
    int m_sides;
};

} // namespace hrd::app::scene

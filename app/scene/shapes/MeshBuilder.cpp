#include "app/scene/shapes/MeshBuilder.h"

#include <utility>

namespace hrd::app::scene {

namespace {

void addArc(std::vector<Ring> &rings, Ring centre, double fromDeg, double toDeg, int steps)
{
    for (int step = 0; step <= steps; ++step) {
        const double degrees = std::lerp(fromDeg, toDeg, double(step) / steps);
        const Vec2 way = around(degrees) * centre.radius;
        rings.push_back({std::abs(degrees) == 90 ? 0 : way.x, centre.z + way.y});
    }
}

Vec2 outwardBetween(const Ring &lower, const Ring &upper)
{
    const Vec2 outward(upper.z - lower.z, lower.radius - upper.radius);
    return outward == Vec2(0) ? outward : glm::normalize(outward);
}

} // namespace

MeshBuilder::MeshBuilder(Mesh &mesh, int sides)
    : m_mesh(&mesh)
    , m_sides(sides)
{
}

MeshBuilder MeshBuilder::placed(const Transform &transform) const
{
    MeshBuilder next = *this;
    next.m_transform *= transform;
    return next;
}

MeshBuilder MeshBuilder::turned(double degrees, const Vec &axis) const
{
    return placed(turn(degrees, axis));
}

MeshBuilder MeshBuilder::in(const Paint &paint) const
{
    MeshBuilder next = *this;
    next.m_paint = paint;
    return next;
}

MeshBuilder MeshBuilder::tagged(double tag) const
{
    MeshBuilder next = *this;
    next.m_tag = tag;
    return next;
}

MeshBuilder MeshBuilder::withSides(int sides) const
{
    MeshBuilder next = *this;
    next.m_sides = sides;
    return next;
}

MeshBuilder MeshBuilder::withDetail(double share) const
{
    return withSides(std::max(4, int(std::lround(m_sides * share))));
}

void MeshBuilder::addVertex(const Vec &position, const Vec &normal) const
{
    // The cofactors carry a normal through uneven scaling.
    const Vec x(m_transform[0]);
    const Vec y(m_transform[1]);
    const Vec z(m_transform[2]);
    const Vec facing = glm::dmat3(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)) * normal;
    m_mesh->add(moved(m_transform, position), m_paint,
                facing == Vec(0) ? axisZ : glm::normalize(facing), m_tag);
}

void MeshBuilder::revolve(const std::vector<Ring> &rings) const
{
    const std::uint32_t first = m_mesh->nextIndex();
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring &ring = rings[index];
        const Vec2 outward = outwardBetween(rings[index > 0 ? index - 1 : 0], ring)
                             + outwardBetween(ring, rings[std::min(index + 1, rings.size() - 1)]);
        for (int side = 0; side <= m_sides; ++side) {
            const Vec2 way = around(360.0 * (side % m_sides) / m_sides);
            addVertex({way * ring.radius, ring.z}, {way * outward.x, outward.y});
        }
    }
    m_mesh->joinRowsFrom(first, std::uint32_t(m_sides) + 1);
}

void MeshBuilder::ball(const Vec &radii) const
{
    std::vector<Ring> rings;
    addArc(rings, {1, 0}, -90, 90, std::max(3, (m_sides + 1) / 2));
    scaled(radii).revolve(rings);
}

void MeshBuilder::dome(const Vec &radii) const
{
    std::vector<Ring> rings;
    addArc(rings, {1, 0}, 0, 90, std::max(2, (m_sides + 2) / 4));
    scaled(radii).revolve(rings);
}

void MeshBuilder::cylinder(double radius, double topRadius, double height) const
{
    revolve(
        {{0, 0}, {radius, 0}, {radius, 0}, {topRadius, height}, {topRadius, height}, {0, height}});
}

void MeshBuilder::cone(double radius, double height) const
{
    revolve({{radius, 0}, {0, height}});
}

void MeshBuilder::box(const Vec &size) const
{
    const MeshBuilder cube = scaled(size / 2.0).at(axisZ);
    for (const double degrees : {0, 90, 180, 270})
        cube.turned(degrees).at(-axisY).board(2, 2);
    for (const double degrees : {-90, 90})
        cube.turned(degrees, axisX).at(-axisY).board(2, 2);
}

void MeshBuilder::rod(const Vec &from, const Vec &to, double radius) const
{
    placed(pointing(from, to)).revolve({{radius, 0}, {radius, glm::distance(from, to)}});
}

void MeshBuilder::capsule(const Vec &from, const Vec &to, double radius, double endRadius) const
{
    const int steps = std::max(1, (m_sides + 1) / 4);
    std::vector<Ring> rings;
    addArc(rings, {radius, 0}, -90, 0, steps);
    addArc(rings, {endRadius, glm::distance(from, to)}, 0, 90, steps);
    placed(pointing(from, to)).revolve(rings);
}

void MeshBuilder::face(const std::vector<Vec> &corners) const
{
    const Vec normal = glm::cross(corners[2] - corners[0], corners.back() - corners[1]);
    const std::uint32_t first = m_mesh->nextIndex();
    for (const Vec &corner : corners)
        addVertex(corner, normal);
    m_mesh->fillFrom(first);
}

void MeshBuilder::board(double width, double height) const
{
    const double x = width / 2;
    const double z = height / 2;
    face({{-x, 0, -z}, {x, 0, -z}, {x, 0, z}, {-x, 0, z}});
}

void MeshBuilder::disc(double radius) const
{
    std::vector<Vec> corners;
    for (int side = 0; side < m_sides; ++side) {
        const Vec2 way = around(360.0 * side / m_sides) * radius;
        corners.emplace_back(way.x, 0, way.y);
    }
    face(corners);
}

Label MeshBuilder::label(std::string text, double height, double maxWidth) const
{
    return {std::move(text), m_transform, m_paint, height, maxWidth};
}

} // namespace hrd::app::scene

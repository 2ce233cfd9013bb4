#include "app/scene/shapes/FlatPainter.h"

namespace hrd::app::scene {

namespace {

Vec2 rightOf(Vec2 from, Vec2 to)
{
    return from == to ? Vec2(0) : glm::normalize(Vec2(to.y - from.y, from.x - to.x));
}

/// How far a corner moves when the edges on both sides of it move 1 to their right.
Vec2 mitreAt(const std::vector<Vec2> &points, std::size_t index, bool closed)
{
    const std::size_t last = points.size() - 1;
    const std::size_t before = index > 0 ? index - 1 : closed ? last : 0;
    const std::size_t after = index < last ? index + 1 : closed ? 0 : last;
    const Vec2 in = rightOf(points[before], points[index]);
    const Vec2 out = rightOf(points[index], points[after]);
    return (in + out) / std::max(1 + glm::dot(in, out), 0.4);
}

} // namespace

FlatPainter::FlatPainter(Mesh &mesh, const Vec &origin, const Vec &right, const Vec &up,
                         double fringe)
    : m_mesh(&mesh)
    , m_origin(origin)
    , m_right(right)
    , m_up(up)
    , m_fringe(fringe)
{
}

FlatPainter FlatPainter::facing(Mesh &mesh, const Lens &lens, const Vec &origin)
{
    return {mesh, origin, lens.right(), lens.up(), 1.2 * lens.feetPerPixelAt(origin)};
}

FlatPainter FlatPainter::onGround(Mesh &mesh, const Lens &lens, const Vec &origin)
{
    return {mesh, origin + 0.06 * axisZ, axisX, axisY, 3 * lens.feetPerPixelAt(origin)};
}

FlatPainter FlatPainter::at(Vec2 offset) const
{
    return {*m_mesh, inWorld(offset), m_right, m_up, m_fringe};
}

FlatPainter FlatPainter::turned(double degrees) const
{
    const Vec2 way = around(degrees);
    return {*m_mesh, m_origin, m_right * way.x + m_up * way.y, m_up * way.x - m_right * way.y,
            m_fringe};
}

Vec FlatPainter::inWorld(Vec2 point) const
{
    return m_origin + m_right * point.x + m_up * point.y;
}

void FlatPainter::fill(const std::vector<Vec2> &corners, const Paint &paint) const
{
    Vec2 middle(0);
    for (const Vec2 &corner : corners)
        middle += corner / double(corners.size());
    const std::uint32_t first = m_mesh->nextIndex();
    for (std::size_t step = 0; step <= corners.size(); ++step) {
        const std::size_t index = step % corners.size();
        const Vec2 outward = mitreAt(corners, index, true) * m_fringe / 2.0;
        m_mesh->add(inWorld(middle), paint);
        m_mesh->add(inWorld(corners[index] - outward), paint);
        m_mesh->add(inWorld(corners[index] + outward), paints::clear);
    }
    m_mesh->joinRowsFrom(first, 3);
}

void FlatPainter::disc(double radius, const Paint &paint) const
{
    fill(polygon(std::clamp(int(6 * std::sqrt(radius / m_fringe)), 6, 40), radius), paint);
}

void FlatPainter::star(int points, double radius, double innerRadius, const Paint &paint) const
{
    std::vector<Vec2> corners = polygon(2 * points, 1);
    for (std::size_t index = 0; index < corners.size(); ++index)
        corners[index] *= index % 2 == 0 ? radius : innerRadius;
    fill(corners, paint);
}

void FlatPainter::glow(double coreRadius, double radius, const Paint &paint) const
{
    constexpr int sides = 16;
    const std::uint32_t first = m_mesh->nextIndex();
    for (int side = 0; side <= sides; ++side) {
        const Vec2 way = around(360.0 * side / sides);
        m_mesh->add(m_origin, paint);
        m_mesh->add(inWorld(way * coreRadius), paint);
        m_mesh->add(inWorld(way * std::lerp(coreRadius, radius, 0.45)), paint * 0.35);
        m_mesh->add(inWorld(way * radius), paints::clear);
    }
    m_mesh->joinRowsFrom(first, 4);
}

void FlatPainter::line(const std::vector<Vec2> &points, double width, const Paint &paint) const
{
    stroke(points, false, width, paint);
}

void FlatPainter::loop(const std::vector<Vec2> &corners, double width, const Paint &paint) const
{
    stroke(corners, true, width, paint);
}

void FlatPainter::stroke(const std::vector<Vec2> &points, bool closed, double width,
                         const Paint &paint) const
{
    const double inner = std::max(0.0, width - m_fringe) / 2;
    const std::uint32_t first = m_mesh->nextIndex();
    for (std::size_t step = 0; step < points.size() + std::size_t(closed); ++step) {
        const std::size_t index = step % points.size();
        const Vec2 mitre = mitreAt(points, index, closed);
        m_mesh->add(inWorld(points[index] - mitre * (inner + m_fringe)), paints::clear);
        m_mesh->add(inWorld(points[index] - mitre * inner), paint);
        m_mesh->add(inWorld(points[index] + mitre * inner), paint);
        m_mesh->add(inWorld(points[index] + mitre * (inner + m_fringe)), paints::clear);
    }
    m_mesh->joinRowsFrom(first, 4);
}

std::vector<Vec2> polygon(int corners, double radius)
{
    std::vector<Vec2> points = arc(radius, 90, 450, corners);
    points.pop_back();
    return points;
}

std::vector<Vec2> arc(double radius, double fromDeg, double toDeg, int steps)
{
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(around(std::lerp(fromDeg, toDeg, double(step) / steps)) * radius);
    return points;
}

std::vector<Vec2> roundedBox(Vec2 halfSize, double cornerRadius)
{
    const double radius = std::min({cornerRadius, halfSize.x * 0.99, halfSize.y * 0.99});
    std::vector<Vec2> points;
    for (const double fromDeg : {0, 90, 180, 270}) {
        const Vec2 centre = glm::sign(around(fromDeg + 45)) * (halfSize - radius);
        for (const Vec2 &point : arc(radius, fromDeg, fromDeg + 90, 4))
            points.push_back(centre + point);
    }
    return points;
}

void drawRibbon(Mesh &mesh, const Lens &lens, const std::vector<RibbonPoint> &points)
{
    const std::uint32_t first = mesh.nextIndex();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const RibbonPoint &point = points[index];
        const Vec along = points[std::min(index + 1, points.size() - 1)].position
                          - points[index > 0 ? index - 1 : 0].position;
        const Vec across = glm::cross(along, point.position - lens.eye());
        const Vec side = across / std::max(glm::length(across), 1e-9) * point.halfWidth;
        mesh.add(point.position - side, paints::clear);
        mesh.add(point.position - side * 0.6, point.paint);
        mesh.add(point.position + side * 0.6, point.paint);
        mesh.add(point.position + side, paints::clear);
    }
    mesh.joinRowsFrom(first, 4);
}

} // namespace hrd::app::scene

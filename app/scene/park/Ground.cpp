#include "app/scene/park/Builders.h"
#include "app/scene/shapes/Sketch.h"
#include "game/physics/Field.h"

namespace hrd::scene {

namespace {

constexpr double trackFt = 15;
constexpr double homeCircleFt = 11;
constexpr double horizonFt = 5800;

/// Paints flat shapes and smooth-edged lines on the ground.
struct Groundsman
{
    Mesh &ground;
    Mesh &lines;

    void fill(const std::vector<Vec2> &corners, const Paint &paint) const
    {
        const std::uint32_t first = ground.nextIndex();
        for (const Vec2 &corner : corners)
            ground.add({corner, 0}, paint);
        ground.fillFrom(first);
    }

    void line(const std::vector<Vec2> &points, double widthFt, const Paint &paint) const
    {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Vec2 along = glm::normalize(points[index] - points[index - 1]) * widthFt / 2.0;
            // Twice as wide as it looks, to leave the shader room for the soft edge.
            const Vec2 across = Vec2(-along.y, along.x) * 2.0;
            const std::uint32_t first = lines.nextIndex();
            for (const Vec2 &end : {points[index - 1] - along * 0.7, points[index] + along * 0.7}) {
                lines.add({end - across, 0}, paint, axisZ, -1);
                lines.add({end + across, 0}, paint, axisZ, 1);
            }
            lines.weaveFrom(first, 2);
        }
    }
};

std::vector<Vec2> offsetBy(std::vector<Vec2> points, Vec2 offset)
{
    for (Vec2 &point : points)
        point += offset;
    return points;
}

/// A corner of the grid that the mower follows: each park is cut its own way.
Vec2 mownCorner(Skyline skyline, int column, int row)
{
    const Vec2 cell(column, row);
    if (skyline == Skyline::Peaks)
        return around(cell.x * 7.5) * (cell.y + 24) * 11.0;
    if (skyline == Skyline::City)
        return Vec2(0, -20) + around(cell.x * 3.75 + 90) * (cell.y + 24) * 12.0;
    return Vec2(moved(turn(45), {(cell + 10.0) * 15.91, 0}));
}

void mow(const Groundsman &crew, const ParkLook &look)
{
    const Paint grass = rgb(look.grass);
    const Paint light = blend(toned(grass, 1.1), rgb(0xD8F06A), 0.07);
    const Paint dark = toned(grass, 0.94);
    const auto cut = [&](int column, int row, int columns, int rows, const Paint &paint) {
        crew.fill({mownCorner(look.skyline, column, row),
                   mownCorner(look.skyline, column + columns, row),
                   mownCorner(look.skyline, column + columns, row + rows),
                   mownCorner(look.skyline, column, row + rows)},
                  paint);
    };
    for (int column = -24; column < 24; ++column) {
        if (look.skyline == Skyline::City) {
            cut(2 * column, -24, 1, 48, light);
            cut(2 * column + 1, -24, 1, 48, dark);
        } else if (look.skyline == Skyline::Harbor) {
            const double x = column * 14.0 + 7;
            crew.fill({{x, -90}, {x + 14, -90}, {x + 14, 560}, {x, 560}},
                      column % 2 == 0 ? dark : light);
        } else {
            const bool rings = look.skyline == Skyline::Peaks;
            for (int row = -24; row < 24; row += rings && row > -12 ? 2 : 1) {
                const bool wide = rings && row > -12;
                const int band = wide ? (row + 25) / 2 : row;
                const int tone = rings ? 2 * (band & 1) : (row & 1) + (column & 1);
                if (rings || (row > -16 && column > -16))
                    cut(column, row, 1, wide ? 2 : 1, blend(dark, light, tone / 2.0));
            }
        }
    }
}

Paint landBeyond(const ParkLook &look)
{
    switch (look.skyline) {
    case Skyline::Meadow:
        return blend(rgb(look.grass), rgb(0xB6D452), 0.35);
    case Skyline::Harbor:
        return rgb(0x2387C4);
    case Skyline::Peaks:
        return rgb(0x4E9160);
    case Skyline::City:
        break;
    }
    return rgb(0x1C1848);
}

void layTrackAndLand(const Groundsman &crew, const Park &park)
{
    const Vec middle(0, 160, 0);
    const Paint dirt = rgb(park.look.dirt);
    const Paint land = landBeyond(park.look);
    for (const Section &section : sectionsOf(park)) {
        for (const Bay &bay : section) {
            const auto band = [&](double fromFt, double toFt, const Paint &near, const Paint &far) {
                const std::uint32_t first = crew.ground.nextIndex();
                for (const Vec &foot : {bay.left.foot, bay.right.foot}) {
                    const Vec outward = glm::normalize(foot - middle);
                    crew.ground.add(foot + outward * fromFt, near);
                    crew.ground.add(foot + outward * toFt, far);
                }
                crew.ground.weaveFrom(first, 2);
            };
            const Paint distant = blend(land, Paint(daylightOf(park.look).haze, 1), 0.55);
            band(-trackFt, 0, dirt, toned(dirt, 0.8));
            band(0, 1500, land, blend(land, distant, 0.5));
            band(1500, horizonFt, blend(land, distant, 0.5), distant);
        }
    }
}

void layDirt(const Groundsman &crew, const ParkLook &look)
{
    const Paint dirt = rgb(look.dirt);
    const Paint lip = toned(rgb(look.grass), 0.74);
    const Vec2 first(basePosition(1));
    const Vec2 second(basePosition(2));
    for (const double side : {-1, 1}) {
        const Vec2 flip(side, 1);
        const Vec2 corner = (first - Vec2(9, 4)) * flip;
        const Vec2 top = second - Vec2(0, 13);
        std::vector<Vec2> rim = offsetBy(arc(92, 16, 90, 12), {0, moundFt});
        for (Vec2 &point : rim)
            point *= flip;
        std::vector<Vec2> skin{corner, (first + Vec2(2, -2)) * flip};
        skin.insert(skin.end(), rim.begin(), rim.end());
        skin.push_back(top);
        crew.fill(skin, dirt);
        crew.line(rim, 1.2, lip);

        const Vec2 inner = Vec2(5.6, 10.6) * flip;
        const Vec2 outer = Vec2(9.9, 5.9) * flip;
        crew.fill({outer, skin[1], corner, inner}, dirt);
        crew.line({inner, corner, top}, 0.4, lip);
        crew.line({outer, rim.front()}, 0.4, lip);
    }
    const Vec2 home(0, 1.1);
    const std::uint32_t hub = crew.ground.nextIndex();
    crew.ground.add({home, 0}, toned(dirt, 1.1));
    for (const Vec2 &point : offsetBy(arc(homeCircleFt, 0, 360, 48), home))
        crew.ground.add({point, 0}, dirt);
    crew.ground.fillFrom(hub);
    crew.line(offsetBy(arc(homeCircleFt, 59.5, 120.5, 10), home), 0.3, lip);
    crew.line(offsetBy(arc(homeCircleFt, 154, 386, 32), home), 0.3, lip);
    crew.line(offsetBy(arc(9, 0, 360, 24), {0, moundFt - 1}), 0.7, lip);

    for (int clod = 0; clod < 90; ++clod) {
        const Vec2 place =
            home
            + around(360 * scatter(clod, 1)) * std::sqrt(scatter(clod, 2)) * (homeCircleFt - 1);
        crew.line({place, place + Vec2(0.05 + 0.2 * scatter(clod, 3), 0)}, 0.09,
                  toned(dirt, clod % 3 == 0 ? 1.2 : 0.9));
    }
}

void layChalk(const Groundsman &crew, const Park &park)
{
    const Paint chalk = paints::cream;
    for (const double side : {-1, 1}) {
        // In pieces that widen with distance, or the far end would be thinner than a pixel.
        const double lengthFt = wallAt(park, side * foulLineDeg).distanceFt;
        const auto onLine = [&](int piece) {
            return Vec2(pointAt(side * foulLineDeg, 8.2 * std::pow(lengthFt / 8.2, piece / 16.0)));
        };
        for (int piece = 0; piece < 16; ++piece)
            crew.line({onLine(piece), onLine(piece + 1)}, 0.22 * std::pow(1.12, piece), chalk);
        const double near = side * 1.9;
        const double far = side * 5.8;
        crew.line({{near, -1.4}, {far, -1.4}, {far, 5.8}, {near, 5.8}, {near, -1.4}}, 0.17, chalk);
    }
    const std::vector<Vec2> plate{{0, 0.7},     {1.05, 1.75},  {1.05, 2.9},
                                  {-1.05, 2.9}, {-1.05, 1.75}, {0, 0.7}};
    crew.fill(plate, paints::white);
    crew.line(plate, 0.09, toned(rgb(park.look.dirt), 0.55));
}

} // namespace

void layGround(ParkModel &model, const Park &park)
{
    const Groundsman crew{model.ground, model.lines};
    mow(crew, park.look);
    layTrackAndLand(crew, park);
    layDirt(crew, park.look);
    layChalk(crew, park);
}

void buildInfield(const Sculptor &clay, const Park &park)
{
    const Sculptor mound = clay.at({0, moundFt - 1, 0}).withSides(24);
    mound.in(toned(rgb(park.look.dirt), 1.04))
        .lathe({{9, 0}, {6.5, moundHeightFt * 0.65}, {4, moundHeightFt}, {0, moundHeightFt}});
    mound.at({0, 1.6, moundHeightFt}).box({2.6, 0.6, 0.08});
    for (const int base : {1, 2, 3})
        clay.at(basePosition(base)).turned(45).box({2.8, 2.8, 0.5});
}

} // namespace hrd::scene

#include "app/scene/park/Builders.h"
#include "game/physics/Field.h"

#include <sstream>
#include <string>

namespace hrd::app::scene {

namespace {

void buildPost(const MeshBuilder &builder, const Vec &top, double radius)
{
    builder.withSides(5).rod({top.x, top.y, 0}, top, radius);
}

void paintDistance(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park,
                   double bearingDeg)
{
    const auto onWall = [&](double bearing) {
        return pointAt(bearing, wallAt(park, bearing).distanceFt - 1);
    };
    const WallPost wall = wallAt(park, bearingDeg);
    const Vec left = onWall(bearingDeg - 1.5);
    const Vec right = onWall(bearingDeg + 1.5);
    const Vec along = right - left;
    labels.push_back(
        builder.at((left + right) / 2.0 + axisZ * (wall.heightFt - 1.3) / 2.0)
            .turned(glm::degrees(std::atan2(along.y, along.x)))
            .in(glowing(paints::cream))
            .label(std::to_string(std::lround(wall.distanceFt)), wall.heightFt * 0.68, 20));
}

void buildFoulPole(const MeshBuilder &builder, const Park &park, double side)
{
    const double bearing = side * foulLineDeg;
    const MeshBuilder pole =
        outAt(builder, bearing, wallAt(park, bearing).distanceFt).in(glowing(rgb(0xFFD83D)));
    pole.rod({}, axisZ * 72.0, 1.1);
    pole.at(axisZ * 73.0).ball(2.4);
    for (int rung = 0; rung < 8; ++rung)
        pole.at({-side * 2.5, 0, 36 + rung * 4.2}).box({4, 0.5, 2.2});
}

void buildLightTower(const MeshBuilder &foot, double heightFt)
{
    foot.in(paints::steel).withSides(6).cylinder(2.6, 1.4, heightFt);
    const MeshBuilder bank = foot.at({0, -2, heightFt}).turned(14, axisX);
    bank.in(paints::panel).at(axisZ * -2.0).box({34, 3, 19});
    for (int lamp = 0; lamp < 8; ++lamp) {
        const int row = lamp / 4;
        bank.in(glowing(rgb(0xFFF8D6)))
            .withDetail(1.25)
            .at({(lamp % 4) * 8 - 12, -1.8, row * 8 + 3.5})
            .disc(3.4);
    }
}

/// A framed board on two legs that reach the ground. Returns a builder placed on its face.
MeshBuilder buildBillboard(const MeshBuilder &builder, const Transform &place, Vec2 size,
                           const Paint &frame)
{
    const MeshBuilder board = builder.placed(place);
    board.in(frame).at({0, 2.2, -size.y / 2 - 2}).box({size.x + 4, 3, size.y + 4});
    board.in(glowing(paints::night)).at(axisY * 0.35).board(size.x, size.y);
    for (const double side : {-1, 1})
        buildPost(builder.in(paints::panel), moved(place, {side * size.x * 0.36, 3, -size.y / 2}),
                  1.6);
    return board;
}

void buildScoreboard(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park)
{
    const Vec2 size = scoreboardSizeFt;
    const Paint frame = blend(rgb(park.look.stands), paints::white, 0.08);
    const MeshBuilder face = buildBillboard(builder, scoreboardPlace(park), size, frame);
    const MeshBuilder crest = face.at({0, 0, size.y / 2 + 2});
    crest.in(frame).at(axisY * 2.2).box({size.x * 0.8, 3, 12});
    labels.push_back(
        crest.in(glowing(paints::cream)).at(axisZ * 5.5).label(park.name, 8, size.x * 0.74));
}

/// The park's name behind home plate, which the outfield cameras see behind every pitch.
void paintBackstop(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park)
{
    WallPoint behindPlate;
    for (const Section &section : sectionsOf(park)) {
        for (const WallSegment &bay : section) {
            if (bay.left.foot.y < behindPlate.foot.y)
                behindPlate = bay.left;
        }
    }
    labels.push_back(builder.at({4, behindPlate.foot.y + 5, behindPlate.wallFt * 0.6})
                         .turned(180)
                         .in(blend(rgb(park.look.wall), paints::cream, 0.45))
                         .label(park.name, behindPlate.wallFt * 0.4, 30));
}

std::string prizeOf(const Target &target, const SignWords &words)
{
    std::ostringstream text;
    if (target.addFeet != 0)
        text << std::showpos << target.addFeet << ' ' << words.feet;
    if (target.addMult != 0)
        text << (target.addFeet != 0 ? " " : "") << std::showpos << target.addMult << ' '
             << words.mult;
    return text.str();
}

} // namespace

void buildSigns(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park)
{
    for (const double bearing : {-42, -24, -8, 8, 24, 42})
        paintDistance(builder, labels, park, bearing);
    for (const double side : {-1, 1}) {
        buildFoulPole(builder, park, side);
        const double bearing = side * 33;
        buildLightTower(outAt(builder, bearing, wallAt(park, bearing).distanceFt + 85), 104);
        buildLightTower(outAt(builder, side * 70, 275), 104);
        buildLightTower(outAt(builder, side * 140, 135), 92);
    }
    buildScoreboard(builder, labels, park);
    paintBackstop(builder, labels, park);
    for (const Vec &top : flagpolesOf(park)) {
        buildPost(builder.in(paints::cream), top, 0.55);
        builder.in(paints::gold).withSides(5).at(top).ball(1.2);
    }
}

void buildTargets(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park,
                  const SignWords &words)
{
    const bool neon = park.look.skyline == Skyline::City;
    int index = 0;
    for (const Target &target : park.targets) {
        const Paint paint = neon ? glowing(cycle(paints::seats, ++index)) : paints::gold;
        const Vec2 size = signSizeFt;
        const MeshBuilder face = buildBillboard(builder, signPlace(park, target), size, paint);
        labels.push_back(
            face.in(glowing(paints::cream)).at(axisZ * 5.8).label(target.name, 6.6, size.x - 3));
        labels.push_back(face.in(glowing(paint))
                             .at(axisZ * -4.4)
                             .label(prizeOf(target, words), 9.5, size.x - 3));

        const MeshBuilder bullseye = face.at({0, 1, size.y / 2 + 9}).withDetail(2.25);
        for (int ring = 0; ring < 4; ++ring) {
            bullseye.in(glowing(ring % 2 == 0 ? paints::red : paints::cream))
                .at(axisY * -0.3 * double(ring))
                .disc(8 - 2 * ring);
        }
    }
}

} // namespace hrd::app::scene

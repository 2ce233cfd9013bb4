#include "app/scene/park/Structures.h"

#include "app/scene/park/Builders.h"

namespace hrd::app::scene {

namespace {

/// Slopes down toward the front from its back edge, which is at the origin.
void buildAwning(const MeshBuilder &builder, double widthFt, const Paint &colour)
{
    constexpr int stripes = 7;
    const double stripeFt = widthFt / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        builder.in(stripe % 2 == 0 ? colour : paints::cream)
            .turned(38, axisX)
            .at({(stripe + 0.5) * stripeFt - widthFt / 2, -4.5, 0})
            .box({stripeFt, 9, 0.8});
    }
}

void buildPorch(const MeshBuilder &builder, const Paint &colour)
{
    buildHouse(builder.in(paints::cream).at(axisY * 4.0), {34, 10, 19}, 11, colour);
    buildAwning(builder.at({0, -1, 19}), 38, colour);
    const MeshBuilder white = builder.in(paints::white);
    white.at({0, -7, 5}).box({37, 0.8, 1});
    for (int post = 0; post <= 9; ++post)
        white.at({post * 4 - 18, -7, 0}).box({0.9, 0.9, post % 3 == 0 ? 14 : 5});
    for (const double x : {-11, 0, 11})
        builder.in(paints::panel).at({x, -1.4, 7}).board(6, 10);
    builder.in(glowing(paints::gold)).at({0, -1.4, 23}).disc(2.4);
}

void buildBullseye(const MeshBuilder &builder, const Paint &colour)
{
    for (const double x : {-5, 5})
        builder.in(paints::wood).rod({x, 2, 0}, {0, 2, 12}, 0.8);
    for (int ring = 0; ring < 5; ++ring) {
        builder.in(glowing(ring % 2 == 0 ? colour : paints::cream))
            .withSides(18)
            .at({0, -0.4 * ring, 10})
            .disc(9.8 - 2 * ring);
    }
}

void buildDugout(const MeshBuilder &builder, const Paint &colour)
{
    builder.in(toned(colour, 0.45)).at(axisY * 6.0).box({36, 2, 19});
    for (const double x : {-18, 18})
        builder.in(colour).at(axisX * x).box({2.5, 14, 19});
    builder.in(colour).at(axisZ * 19.0).box({41, 16, 4});
    builder.in(paints::cream).at({0, -8.2, 21}).board(41, 1.2);
    builder.in(paints::wood).at({0, -2, 4}).box({33, 5, 1.6});
    for (int sitter = 0; sitter < 4; ++sitter) {
        const MeshBuilder seat = builder.at({sitter * 8 - 12, -2, 5.6});
        seat.in(paints::cream).cylinder(2.7, 2.1, 5);
        seat.in(rgb(0xE8B088)).at(axisZ * 7.0).ball(2.3);
        seat.in(cycle(paints::seats, sitter)).at(axisZ * 7.6).dome(Vec(2.6));
    }
}

void buildBallCart(const MeshBuilder &builder, const Paint &colour)
{
    builder.in(colour).at({-2, 0, 5}).box({28, 12, 11});
    builder.in(paints::cream).at({-2, 0, 15}).box({30, 13, 1.6});
    builder.in(paints::steel).rod({12, -3, 13}, {20, -3, 22}, 0.9);
    for (const double x : {-10, 6}) {
        builder.in(paints::night).withSides(14).at({x, -6.6, 5}).disc(5);
        builder.in(paints::steel).at({x, -7, 5}).disc(2);
    }
    for (int row = 0; row < 3; ++row) {
        for (int ball = 0; ball < 4 - row; ++ball)
            builder.in(paints::white)
                .at({ball * 7 + row * 3.5 - 12.5, -2, 18 + row * 5.4})
                .ball(3.6);
    }
}

void buildFloodlights(const MeshBuilder &builder, const Paint &colour)
{
    for (const double side : {-1, 1}) {
        const double heightFt = 19 + 3 * side;
        const MeshBuilder mast = builder.at(axisX * side * 10.5);
        mast.in(paints::steel).cylinder(1.8, 1.1, heightFt);
        mast.in(colour).at(axisZ * heightFt).box({19, 3, 13});
        for (const double x : {-6, 0, 6}) {
            for (const double z : {3.5, 9.5})
                mast.in(glowing(rgb(0xFFF8D6))).at({x, -1.9, heightFt + z}).disc(2.6);
        }
    }
}

void buildFans(const MeshBuilder &builder, const Paint &colour)
{
    for (const double side : {-1, 1}) {
        const MeshBuilder stand = builder.at(axisX * side * 10.5);
        stand.in(paints::steel).cylinder(4, 1.2, 12);
        const MeshBuilder hub = stand.at({0, -2, 19});
        hub.in(colour).withSides(18).disc(10.3);
        hub.in(paints::night).withSides(18).at(axisY * -0.4).disc(8.6);
        for (int blade = 0; blade < 4; ++blade) {
            hub.in(glowing(paints::cream))
                .turned(90 * blade + 20 * side, axisY)
                .face({{0, -0.8, 0}, {3.4, -0.8, 7}, {-1.4, -0.8, 8}});
        }
        hub.in(paints::gold).at(axisY * -1.2).disc(1.8);
    }
}

void buildSnackBar(const MeshBuilder &builder, const Paint &colour)
{
    builder.in(colour).box({32, 10, 20});
    builder.in(glowing(paints::night)).at({0, -5.3, 11}).board(26, 8);
    builder.in(paints::cream).at({0, -6, 6}).box({34, 4, 1.2});
    buildAwning(builder.at({0, -5, 20}), 36, paints::red);
    // A hot dog on the roof.
    builder.in(rgb(0xE9B565)).capsule({-11, -3, 23.5}, {11, -3, 23.5}, 3.8, 3.8);
    builder.in(rgb(0xC8432B)).capsule({-15, -3, 27.5}, {15, -3, 27.5}, 2.8, 2.8);
    for (int bend = 0; bend < 6; ++bend) {
        const double up = bend % 2 == 0 ? 0.9 : -0.9;
        builder.in(glowing(paints::gold))
            .rod({bend * 4 - 12, -5.8, 28 - up}, {bend * 4 - 8, -5.8, 28 + up}, 0.6);
    }
}

void buildOrgan(const MeshBuilder &builder, const Paint &colour)
{
    builder.in(colour).box({38, 10, 11});
    builder.in(glowing(paints::cream)).at({0, -5.3, 6}).board(30, 5);
    for (int key = 0; key < 9; ++key) {
        const double x = key * 4 - 16;
        const double heightFt = 25 - 3.8 * std::abs(key - 4);
        builder.in(paints::gold).at({x, 0, 11}).cylinder(1.8, 1.8, heightFt);
        builder.in(paints::night).at({x, -2.1, 14.5}).board(1.8, 1.6);
        builder.in(paints::night).at({x * 0.78, -5.7, 7}).board(1.3, 3);
    }
}

void buildScreen(const MeshBuilder &builder, const Paint &colour)
{
    for (const double x : {-12, 12})
        builder.in(paints::steel).at(axisX * x).box({2.4, 2.4, 6});
    builder.in(colour).at(axisZ * 5.0).box({41, 3, 26});
    const MeshBuilder face = builder.at({0, -1.9, 18});
    face.in(glowing(rgb(0x1B3F8F))).board(37, 22);
    face.in(glowing(paints::cream)).face({{-5, -0.4, -5}, {7, -0.4, 2}, {-5, -0.4, 9}});
    face.in(glowing(paints::steel)).at({0, -0.4, -8}).board(31, 1.4);
    face.in(glowing(paints::gold)).at({-5.5, -0.8, -8}).board(20, 1.4);
}

void buildKiosk(const MeshBuilder &builder, const Paint &colour)
{
    const MeshBuilder booth = builder.at(axisX * -4.0);
    booth.in(paints::cream).cylinder(11, 11, 18);
    booth.in(colour).cylinder(11.6, 11.6, 6);
    booth.in(colour).at(axisZ * 17.0).cone(15.5, 11);
    booth.in(glowing(paints::night)).at({0, -11.4, 11}).board(14, 7);
    for (int cap = 0; cap < 3; ++cap)
        booth.in(cycle(paints::seats, cap)).at({cap * 4.6 - 4.6, -11.8, 8}).dome({2, 1.4, 3});
    booth.in(paints::steel).rod(axisZ * 27.0, axisZ * 36.0, 0.4);
    booth.in(glowing(paints::red)).face({{0, 0, 31}, {9, 0, 33.5}, {0, 0, 36}});
    for (int balloon = 0; balloon < 3; ++balloon) {
        const Vec top(14 + 3.4 * (balloon % 2), -4, 15 + 5.5 * balloon);
        builder.in(paints::cream).rod({12, -4, 0}, top, 0.2);
        builder.in(cycle(paints::rainbow, balloon * 2)).at(top).ball(Vec(2.9, 2.9, 3.4));
    }
}

void buildLockers(const MeshBuilder &builder, const Paint &colour)
{
    builder.in(colour).box({38, 10, 25});
    builder.in(paints::cream).at(axisZ * 25.0).box({41, 12, 2});
    for (int locker = 0; locker < 4; ++locker) {
        const MeshBuilder door = builder.at({locker * 9 - 13.5, -5.3, 12.5});
        door.in(cycle(paints::seats, locker)).board(7.6, 21);
        for (const double z : {5.0, 6.6, 8.2})
            door.in(paints::night).at({0, -0.4, z}).board(4.6, 0.7);
        door.in(paints::cream).at({2.2, -0.4, -1}).board(1, 3);
    }
}

void buildCannons(const MeshBuilder &builder, const Paint &colour)
{
    for (const double side : {-1, 1}) {
        const MeshBuilder carriage = builder.at({side * 7.5, 0, 5});
        const MeshBuilder barrel = carriage.turned(22 * side, axisY);
        barrel.in(colour).ball(4.2);
        barrel.in(colour).cylinder(4.2, 3.6, 16);
        barrel.in(paints::gold).at(axisZ * 15.0).cylinder(4.5, 4.5, 2);
        carriage.in(paints::night).withSides(14).at(axisY * -4.6).disc(5);
        carriage.in(paints::gold).at(axisY * -5.0).disc(1.8);
        for (int piece = 0; piece < 9; ++piece) {
            const int salt = side < 0 ? 1 : 2;
            barrel.in(glowing(cycle(paints::rainbow, piece + salt)))
                .at({11 * hashNoise(piece, salt) - 5.5 - 4 * side, -0.3 * piece,
                     19.5 + 1.2 * piece})
                .turned(180 * hashNoise(piece, salt + 2), axisY)
                .board(2.8, 1.7);
        }
    }
}

} // namespace

void buildStructure(const MeshBuilder &builder, Structure structure, const Paint &colour)
{
    // In the order of Structure.
    constexpr std::array models{buildPorch,       buildBullseye, buildDugout,   buildBallCart,
                                buildFloodlights, buildFans,     buildSnackBar, buildOrgan,
                                buildScreen,      buildKiosk,    buildLockers,  buildCannons};
    static_assert(models.size() == std::size_t(Structure::Cannons) + 1);
    models.at(std::size_t(structure))(builder, colour);
}

} // namespace hrd::app::scene

#include "app/scene/figure/Parts.h"

namespace hrd::app::scene {

namespace {

void buildCap(const MeshBuilder &head, const GearStyle &cap)
{
    const MeshBuilder seat = head.turned(9, axisX)
                                 .at(axisZ * 0.3)
                                 .turned(cap.style == CosmeticStyle::Backwards ? 180 : 0);
    const MeshBuilder cloth = seat.in(rgb(cap.colour));
    const MeshBuilder trim = seat.in(rgb(cap.accent));
    cloth.withDetail(1.5).dome({1.08, 1.08, 0.98});
    cloth.in(toned(rgb(cap.colour), 0.85))
        .at({0, 0.9, 0.1})
        .turned(-9, axisX)
        .ball({0.88, 0.74, 0.11});
    trim.withDetail(0.5).at(axisZ * 0.98).ball(0.11);
    trim.withDetail(0.8).at({0, 0.9, 0.52}).turned(30, axisX).ball({0.24, 0.06, 0.22});
}

void buildPropeller(const MeshBuilder &head, const GearStyle &cap)
{
    const MeshBuilder hub = on(head, Joint::Propeller).in(rgb(cap.accent)).withDetail(0.6);
    hub.rod(axisZ, axisZ * 1.7, 0.06);
    for (const double side : {-1, 1}) {
        hub.in(side < 0 ? paints::red : rgb(cap.accent))
            .at({side * 0.6, 0, 1.68})
            .turned(side * 25, axisX)
            .ball({0.62, 0.26, 0.08});
    }
}

void buildCowboyHat(const MeshBuilder &head, const GearStyle &cap)
{
    const MeshBuilder felt =
        head.turned(13, axisX).at(axisZ * 0.42).in(rgb(cap.colour)).withDetail(1.4);
    felt.revolve({{0.9, -0.04}, {1.45, -0.02}, {1.78, 0.24}, {1.72, 0.3}, {1.4, 0.1}, {0.9, 0.08}});
    felt.revolve({{0.96, 0}, {0.86, 0.85}, {0.62, 1.15}, {0.25, 1.08}, {0, 0.98}});
    felt.in(rgb(cap.accent)).revolve({{1, 0.08}, {0.96, 0.34}});
}

void buildCrown(const MeshBuilder &head)
{
    const MeshBuilder metal = head.turned(8, axisX).at(axisZ * 0.5).in(paints::gold);
    metal.withDetail(1.4).cylinder(0.92, 1.02, 0.42);
    metal.in(rgb(0xC4243C)).at(axisZ * 0.4).dome({0.82, 0.82, 0.55});
    for (int point = 0; point < 7; ++point) {
        const MeshBuilder spike =
            metal.turned(point * 360.0 / 7).at({0, 0.84, 0.38}).withDetail(0.5);
        spike.turned(-14, axisX).scaled({1, 0.5, 1}).cone(0.38, 0.8);
        spike.at({0, 0.19, 0.78}).ball(0.11);
        spike.in(glowing(cycle(paints::rainbow, point * 4))).at({0, 0.14, -0.17}).ball(0.11);
    }
}

void buildHorns(const MeshBuilder &head, const Costume &costume)
{
    const MeshBuilder horn = head.in(paints::cream).withDetail(0.8);
    for (const double side : {-1, 1}) {
        horn.capsule({side * 0.75, 0.1, 0.55}, {side * 1.45, 0.15, 0.9}, 0.34, 0.27);
        horn.capsule({side * 1.45, 0.15, 0.9}, {side * 1.4, 0.3, 1.9}, 0.27, 0.03);
    }
    for (int flame = 0; flame < 4; ++flame) {
        head.in(glowing(blend(rgb(costume.jersey.accent), paints::red, flame * 0.22)))
            .turned(flame * 28 - 22, axisX)
            .withDetail(0.6)
            .capsule(axisZ * 0.95, {0, -0.25, 1.85}, 0.3, 0.02);
    }
}

void buildTopHat(const MeshBuilder &head, const Costume &costume)
{
    const MeshBuilder silk =
        head.turned(12, axisY).turned(8, axisX).at(axisZ * 0.6).in(rgb(0x2B2263)).withDetail(1.3);
    silk.cylinder(1.4, 1.4, 0.09);
    silk.cylinder(0.8, 1.0, 1.3);
    silk.in(glowing(rgb(costume.jersey.accent))).revolve({{0.84, 0.1}, {0.88, 0.36}});
}

} // namespace

void buildHat(const MeshBuilder &head, const Costume &costume)
{
    if (costume.flair >= Flair::Helmet)
        buildBossHat(head, costume);
    else if (costume.flair == Flair::Crown)
        buildCrown(head);
    else if (costume.flair == Flair::Horns)
        buildHorns(head, costume);
    else if (costume.flair == Flair::Ghost)
        buildTopHat(head, costume);
    else if (costume.cap.style == CosmeticStyle::Cowboy)
        buildCowboyHat(head, costume.cap);
    else if (costume.flair != Flair::Robot)
        buildCap(head, costume.cap);

    if (costume.cap.style == CosmeticStyle::Propeller)
        buildPropeller(head, costume.cap);
}

} // namespace hrd::app::scene

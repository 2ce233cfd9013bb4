#include "app/scene/park/Builders.h"
#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

constexpr double skyFt = 6000;

Paint skyPaintAt(const ParkLook &look, double elevationDeg)
{
    // Going by way of a rosy colour keeps a warm horizon and a blue top from meeting in grey.
    const Paint low = rgb(look.skyHorizon);
    const Paint top = rgb(look.skyTop);
    const Paint middle = look.skyline == Skyline::City
                             ? blend(low, top, 0.6)
                             : blend(glm::max(low, top), top, 0.25) + Paint(0.03, 0, 0.05, 0);
    return blend(blend(low, middle, ramp(4, 13, elevationDeg)), top, ease(6, 33, elevationDeg));
}

MeshBuilder inSky(const MeshBuilder &builder, double bearingDeg, double elevationDeg)
{
    // One unit is a degree.
    return builder.turned(-bearingDeg)
        .turned(elevationDeg, axisX)
        .at(axisY * skyFt)
        .scaled(glm::radians(skyFt));
}

void paintDome(Mesh &sky, const ParkLook &look)
{
    constexpr int sides = 12;
    const std::uint32_t first = sky.nextIndex();
    for (const double elevation : {-3, 4, 9, 13, 19, 26, 33, 90}) {
        const Vec2 rise = around(elevation) * skyFt;
        for (int side = 0; side <= sides; ++side)
            sky.add(pointAt(360.0 * side / sides, rise.x, rise.y), skyPaintAt(look, elevation));
    }
    sky.joinRowsFrom(first, sides + 1);
}

void paintCloud(const MeshBuilder &cloud, const Paint &lit, const Paint &shaded, int seed)
{
    constexpr int puffs = 5;
    for (const bool top : {false, true}) {
        for (int puff = 0; puff < puffs; ++puff) {
            const double x = puff - 2;
            const double radius = 1.25 - 0.3 * std::abs(x) + 0.35 * hashNoise(seed, puff);
            std::vector<Vec> outline;
            for (int step = 0; step <= 8; ++step) {
                const Vec2 way = around(step * 22.5) * (top ? radius - 0.14 : radius);
                outline.emplace_back(x * 0.95 + way.x + (top ? 0.1 : 0), 0,
                                     way.y + (top ? 0.2 : 0));
            }
            cloud.in(top ? lit : shaded).face(outline);
        }
    }
}

void paintMoon(const MeshBuilder &moon, const Paint &sky, double strength)
{
    const Paint face = blend(sky, paints::cream, strength);
    moon.in(blend(sky, face, 0.13)).disc(1.45);
    moon.in(face).disc(1);
    const MeshBuilder crater = moon.in(blend(face, sky, 0.18)).withSides(10);
    crater.at({-0.35, 0, 0.3}).disc(0.24);
    crater.at({0.35, 0, -0.1}).disc(0.17);
    crater.at({-0.1, 0, -0.5}).disc(0.13);
}

} // namespace

void paintSky(Mesh &sky, const ParkLook &look)
{
    paintDome(sky, look);
    const MeshBuilder builder(sky, 28);
    const bool night = look.skyline == Skyline::City;
    for (int star = 0; night && star < 260; ++star) {
        inSky(builder, 360 * hashNoise(star, 1), 9 + 45 * hashNoise(star, 2))
            .in(blend(rgb(look.skyTop), paints::white, 0.4 + 0.6 * hashNoise(star, 3)))
            .withSides(4)
            .disc(0.09);
    }
    if (night || look.skyline == Skyline::Harbor) {
        paintMoon(inSky(builder, night ? 9 : 27, 13).scaled(night ? 2.4 : 1.7),
                  skyPaintAt(look, 13), night ? 1 : 0.75);
    }
    for (int cloud = 0; !night && cloud < 24; ++cloud) {
        const double elevation = 8 + 17 * std::fmod(cloud * 0.618, 1);
        const Paint behind = skyPaintAt(look, elevation);
        const Paint warm = rgb(look.skyHorizon);
        const double size = 1 + elevation / 22 + 0.5 * hashNoise(cloud, 4);
        paintCloud(inSky(builder, cloud * 15 + 8 * hashNoise(cloud, 5) - 6, elevation)
                       .scaled({size * 1.15, 1, size * 0.85}),
                   blend(paints::white, warm, 0.22),
                   blend(blend(warm, behind, 0.3), paints::white, 0.3), cloud);
    }
}

} // namespace hrd::app::scene

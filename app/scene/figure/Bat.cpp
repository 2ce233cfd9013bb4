#include "app/scene/figure/Parts.h"

namespace hrd::app::scene {

namespace {

constexpr int batBands = 10;
constexpr double gripEndFt = 0.4;
constexpr double barrelEndFt = 2.8;

Ring batRing(int band)
{
    const double z = std::lerp(gripEndFt, barrelEndFt, double(band) / batBands);
    return {std::lerp(0.1, 0.25, ease(gripEndFt - 0.2, sweetSpotFt, z)), z};
}

Paint batBandPaint(const GearStyle &finish, int band)
{
    switch (finish.style) {
    case CosmeticStyle::Stripes:
        return rgb(band % 2 == 0 ? finish.colour : finish.accent);
    case CosmeticStyle::Rainbow:
        return cycle(paints::rainbow, band);
    case CosmeticStyle::Flames:
    case CosmeticStyle::Sparkles:
        return glowing(blend(rgb(finish.colour), rgb(finish.accent), double(band) / batBands));
    default:
        return rgb(band == 4 ? finish.accent : finish.colour);
    }
}

} // namespace

void buildBat(const MeshBuilder &builder, const GearStyle &finish)
{
    const MeshBuilder bat = builder.withDetail(0.85);
    bat.in(rgb(finish.colour)).at(axisZ * -0.78).ball({0.18, 0.18, 0.1});
    bat.in(paints::panel).rod(axisZ * -0.78, axisZ * gripEndFt, 0.11);
    for (int band = 0; band < batBands; ++band)
        bat.in(batBandPaint(finish, band)).revolve({batRing(band), batRing(band + 1)});
    const double radius = batRing(batBands).radius;
    bat.in(batBandPaint(finish, batBands)).at(axisZ * barrelEndFt).dome({radius, radius, 0.17});
}

} // namespace hrd::app::scene

#include "app/scene/BallArt.h"

namespace hrd::app::scene {

namespace {

/// One spark, puff or coin of a trail.
struct TrailMote
{
    FlatPainter painter;
    /// Of the ball there.
    double radius = 0;
    /// From 0 at the ball to 1 at the tail.
    double age = 0;
    int index = 0;
};

/// `scatter` is how many of the ball's radii the oldest has drifted from the path.
void forEachMote(const TrailPainter &trail, int count, double scatter, auto paint)
{
    for (int mote = 0; mote < count; ++mote) {
        const double age = std::fmod(hashNoise(mote, 1) + trail.seconds * 1.7, 1);
        const Vec position = trail.path(1 - age);
        const double radius = ballRadiusAt(trail.lens, position);
        paint(TrailMote{FlatPainter::facing(trail.mesh, trail.lens, position)
                            .at(around(360 * hashNoise(mote, 2)) * radius * (0.6 + scatter * age)),
                        radius, age, mote});
    }
}

void paintRainbow(const TrailPainter &trail)
{
    for (int band = 0; band < 6; ++band) {
        const BallPath beside = [&](double share) {
            const Vec position = trail.path(share);
            // The bands gather behind the ball, so that it is not lost among them.
            const double spread = std::lerp(0.62, 0.2, ease(0.82, 1, share));
            return position
                   + trail.lens.right() * ballRadiusAt(trail.lens, position) * (band - 2.5)
                         * spread;
        };
        TrailPainter{trail.mesh, trail.lens, beside, trail.seconds, trail.opacity}.streak(
            cycle(paints::rainbow, band), cycle(paints::rainbow, band), 0.48);
    }
}

void paintSpiral(const TrailPainter &trail, const BallLook &look)
{
    constexpr int steps = 40;
    for (int strand = 0; strand < 2; ++strand) {
        std::vector<RibbonPoint> points;
        for (int step = 0; step <= steps; ++step) {
            const double share = double(step) / steps;
            const Vec position = trail.path(share);
            const double radius = ballRadiusAt(trail.lens, position);
            const Vec2 way = around(1260 * share - 700 * trail.seconds + 180 * strand) * radius
                             * (2.6 - 1.4 * share);
            points.push_back(
                {position + trail.lens.right() * way.x + trail.lens.up() * way.y, radius * 0.36,
                 rgb(strand == 0 ? look.colour : look.accent) * trail.opacity * ease(0, 0.4, share)
                     * ease(4, 14, trail.lens.depthOf(position))});
        }
        drawRibbon(trail.mesh, trail.lens, points);
    }
}

void paintSmoke(const TrailPainter &trail)
{
    forEachMote(trail, 16, 1.6, [&](const TrailMote &mote) {
        mote.painter.disc(mote.radius * (0.7 + 1.1 * mote.age),
                          rgb(mote.index % 2 == 0 ? 0x6F7686 : 0xAEB4C2) * 0.7 * (1 - mote.age)
                              * trail.opacity);
    });
}

void paintBubbles(const TrailPainter &trail, const BallLook &look)
{
    forEachMote(trail, 12, 3.4, [&](const TrailMote &mote) {
        const double radius = mote.radius * (0.4 + 0.5 * hashNoise(mote.index, 3));
        const double opacity = ease(1, 0.7, mote.age) * trail.opacity;
        mote.painter.disc(radius, rgb(look.colour) * 0.45 * opacity);
        mote.painter.loop(polygon(12, radius), mote.radius * 0.16, paints::white * opacity);
    });
}

void paintCoins(const TrailPainter &trail)
{
    forEachMote(trail, 12, 3.4, [&](const TrailMote &mote) {
        const double opacity = ease(1, 0.7, mote.age) * trail.opacity;
        std::vector<Vec2> rim = polygon(12, mote.radius * 0.7);
        for (Vec2 &point : rim)
            point.x *= 0.3 + 0.7 * std::abs(std::cos(mote.age * 9 + mote.index));
        mote.painter.fill(rim, paints::gold * opacity);
        mote.painter.loop(rim, mote.radius * 0.16, rgb(0x9A6210) * opacity);
    });
}

} // namespace

void TrailPainter::streak(const Paint &tail, const Paint &head, double width) const
{
    constexpr int steps = 18;
    std::vector<RibbonPoint> points;
    for (int step = 0; step <= steps; ++step) {
        const double share = double(step) / steps;
        const Vec position = path(share);
        points.push_back({position, ballRadiusAt(lens, position) * width * (0.3 + 0.7 * share),
                          blend(tail, head, share) * opacity * ease(0, 0.6, share)
                              * ease(4, 14, lens.depthOf(position))});
    }
    drawRibbon(mesh, lens, points);
}

void TrailPainter::paint(const GearStyle &cosmetic) const
{
    if (cosmetic.style == CosmeticStyle::Rainbow) {
        paintRainbow(*this);
        return;
    }
    const bool flames = cosmetic.style == CosmeticStyle::Flames;
    streak(rgb(cosmetic.colour) * 0.7, rgb(cosmetic.colour) * 0.9, flames ? 2 : 1.25);
    streak(rgb(cosmetic.accent) * 0.5, rgb(cosmetic.accent), flames ? 1.1 : 0.55);
    forEachMote(*this, cosmetic.style == CosmeticStyle::Plain ? 0 : 22, 4,
                [&](const TrailMote &mote) {
                    const double size = mote.radius * (1 - mote.age);
                    mote.painter.star(flames ? 3 : 4, size * 1.3, size * (flames ? 0.7 : 0.35),
                                      rgb(mote.index % 2 == 0 ? cosmetic.colour : cosmetic.accent)
                                          * opacity);
                });
}

void TrailPainter::paint(const BallLook &look) const
{
    switch (look.trail) {
    case BallTrail::Plain:
        paint(GearStyle{CosmeticStyle::Plain, look.colour, look.accent});
        break;
    case BallTrail::Sparkles:
        paint(GearStyle{CosmeticStyle::Sparkles, look.colour, look.accent});
        break;
    case BallTrail::Flames:
        paint(GearStyle{CosmeticStyle::Flames, Colour(0xFF6A2B), look.accent});
        break;
    case BallTrail::Rainbow:
        paintRainbow(*this);
        break;
    case BallTrail::Spiral:
        paintSpiral(*this, look);
        break;
    case BallTrail::Smoke:
        streak(paints::night * 0.3, paints::night * 0.5, 1.2);
        paintSmoke(*this);
        break;
    case BallTrail::Bubbles:
        streak(rgb(look.colour) * 0.2, rgb(look.colour) * 0.6, 0.6);
        paintBubbles(*this, look);
        break;
    case BallTrail::Coins:
        streak(rgb(look.colour) * 0.2, rgb(look.colour) * 0.6, 0.6);
        paintCoins(*this);
        break;
    }
}

} // namespace hrd::app::scene

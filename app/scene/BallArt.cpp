#include "app/scene/BallArt.h"

namespace hrd::app::scene {

namespace {

/// A bag's ball is drawn a little larger than its size says, so that its pattern can be made out.
constexpr double bagBallScale = 1.25;

double radiusOf(const BallStyle &style, const Lens &lens, const Vec &position)
{
    return ballRadiusAt(lens, position) * style.scale
           * (style.bag ? bagBallScale * style.bag->size : 1);
}

void paintSeams(const FlatPainter &ball, double radius, const Paint &paint)
{
    for (const double degrees : {0, 180}) {
        ball.turned(degrees)
            .at({-1.25 * radius, 0})
            .line(arc(0.88 * radius, -46, 46, 4), radius * 0.15, paint);
    }
}

/// The part of a pattern that changes the ball's outline, grown by `rim`.
void paintOutline(const FlatPainter &spun, BallPattern pattern, double radius, double rim,
                  const Paint &paint)
{
    if (pattern == BallPattern::Spikes)
        spun.star(9, radius * 1.5 + 1.6 * rim, radius * 0.9 + rim, paint);
    for (int lobe = 0; pattern == BallPattern::Lobes && lobe < 3; ++lobe)
        spun.at(around(120 * lobe) * radius * 0.66).disc(radius * 0.66 + rim, paint);
    if (pattern != BallPattern::Lobes)
        spun.disc(radius + rim, paint);
}

/// A gleam stays where the sun is, and so is painted on `still`.
void paintPattern(const FlatPainter &still, const FlatPainter &spun, BallPattern pattern,
                  double radius, const Paint &accent)
{
    switch (pattern) {
    case BallPattern::Seams:
        paintSeams(spun, radius, accent);
        break;
    case BallPattern::Glass:
        still.loop(polygon(20, radius * 0.92), radius * 0.16, accent * 0.7);
        still.line(arc(radius * 0.55, 95, 175, 5), radius * 0.26, accent);
        still.at(Vec2(0.4, -0.4) * radius).disc(radius * 0.13, accent);
        break;
    case BallPattern::Metal:
        for (const Vec2 tile : {Vec2(0, 0), Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
            spun.at(tile * radius * 0.44).turned(45).fill(polygon(4, radius * 0.31), accent);
        break;
    case BallPattern::Stripes:
        for (const double y : {-0.58, 0.0, 0.58}) {
            const double half = std::sqrt(1 - y * y) - 0.05;
            spun.line({Vec2(-half, y) * radius, Vec2(half, y) * radius}, radius * 0.27, accent);
        }
        break;
    case BallPattern::Spots:
        for (int spot = 0; spot < 3; ++spot)
            spun.at(around(120 * spot) * radius * 0.48).disc(radius * 0.25, accent);
        break;
    case BallPattern::Star:
        spun.star(5, radius * 0.85, radius * 0.36, accent);
        break;
    case BallPattern::Spikes:
        spun.disc(radius * 0.42, accent);
        break;
    case BallPattern::Lobes:
        for (int lobe = 0; lobe < 3; ++lobe)
            spun.at(around(120 * lobe) * radius * 0.72).disc(radius * 0.3, accent);
        break;
    }
}

} // namespace

void paintBall(Mesh &mesh, const Lens &lens, const Vec &position, const BallStyle &style,
               double spinDeg)
{
    const FlatPainter ball = FlatPainter::facing(mesh, lens, position);
    // A pattern would blur at a plain ball's spin.
    const FlatPainter spun = ball.turned(style.bag ? spinDeg / 3 : spinDeg);
    const double radius = radiusOf(style, lens, position);
    const double rim = 2 * lens.feetPerDotAt(position);
    const double opacity = style.opacity;
    const bool banded = style.bag && style.park;
    const double outer = banded ? radius * 1.6 : radius;
    if (style.boss) {
        ball.glow(outer * 1.4, outer * 2.8, *style.boss * 0.7 * opacity);
        ball.turned(spinDeg / 4)
            .star(8, outer + radius * 0.9, outer + radius * 0.4, *style.boss * opacity);
    } else if (style.park) {
        ball.glow(outer, radius * 2.8, *style.park * 0.7 * opacity);
    }
    if (banded) {
        ball.disc(outer + rim / 2, paints::night * 0.9 * opacity);
        ball.disc(outer, *style.park * opacity);
    }

    const BallPattern pattern = style.bag ? style.bag->pattern : BallPattern::Seams;
    const Paint leather = style.leather();
    const bool isDark = leather.r + leather.g + leather.b < 1.4;
    paintOutline(spun, pattern, radius, rim,
                 (isDark ? paints::cream : paints::night * 0.9) * opacity);
    paintOutline(spun, pattern, radius, 0, leather * Paint(0.8, 0.8, 0.9, 1) * opacity);
    ball.at(Vec2(0.1, 0.12) * radius).disc(radius * 0.84, leather * opacity);
    if (style.marked)
        paintPattern(ball, spun, pattern, radius,
                     (style.bag ? rgb(style.bag->accent) : rgb(0xE02B35)) * opacity);
}

void paintShards(Mesh &mesh, const Lens &lens, const Vec &position, const BallStyle &style,
                 double seconds)
{
    constexpr int shards = 14;
    const double age = ramp(0, 0.7, seconds);
    if (age == 1)
        return;
    const FlatPainter burst = FlatPainter::facing(mesh, lens, position);
    const double radius = 1.2 * ballRadiusAt(lens, position);
    const double opacity = ease(1, 0.6, age);
    if (age < 0.2)
        burst.star(7, radius * 4 * (1 - 2 * age), radius * 1.3, paints::white * (1 - 5 * age));
    for (int shard = 0; shard < shards; ++shard) {
        const double flown = radius * (0.5 + (3 + 5 * hashNoise(shard, 1)) * std::sqrt(age));
        const FlatPainter piece =
            burst.at(around(360.0 * shard / shards) * flown - Vec2(0, 5 * radius * age * age))
                .turned(360 * hashNoise(shard, 2) + 500 * age);
        const double size = radius * (0.5 + 0.5 * hashNoise(shard, 3));
        const std::vector<Vec2> corners{
            {size, 0}, {-0.5 * size, 0.55 * size}, {-0.6 * size, -0.35 * size}};
        const Paint paint = shard % 3 == 0 && style.bag ? rgb(style.bag->accent) : style.leather();
        piece.loop(corners, 2.5 * lens.feetPerDotAt(position), paints::night * 0.8 * opacity);
        piece.fill(corners, paint * opacity);
    }
}

} // namespace hrd::app::scene

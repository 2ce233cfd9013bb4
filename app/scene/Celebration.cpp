#include "app/scene/Effects.h"
#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

constexpr double burstSeconds = 1.15;

/// A point so far ahead of the camera, and so many dots right of and above the picture's middle.
Vec inPicture(const Lens &lens, double depthFt, Vec2 dots)
{
    const Vec middle = lens.eye() + lens.forward() * depthFt;
    return middle + (lens.right() * dots.x + lens.up() * dots.y) * lens.feetPerDotAt(middle);
}

void drawBurst(Mesh &mesh, const Lens &lens, const Vec &centre, double radiusFt, double age,
               int seed)
{
    if (age <= 0 || age >= 1)
        return;
    const Paint paint = cycle(paints::rainbow, seed * 5 + 2);
    const double spread = 1 - std::pow(1 - age, 4);
    const double fade = ease(1, 0.6, age);
    if (age < 0.2)
        FlatPainter::facing(mesh, lens, centre)
            .glow(0, radiusFt * 0.6, glowing(paint) * (1 - age / 0.2));

    constexpr int sparks = 42;
    for (int spark = 0; spark < sparks; ++spark) {
        const int shell = spark % 3;
        const Vec2 way = around(360.0 * spark / sparks + seed * 17);
        const double far =
            radiusFt * spread * (1 - 0.27 * shell) * (0.92 + 0.16 * hashNoise(spark, seed));
        const auto point = [&](double out, double aside) {
            const Vec2 flat = way * out + Vec2(-way.y, way.x) * aside;
            return centre + lens.right() * flat.x + lens.up() * flat.y
                   - axisZ * out * 0.3 * age * age;
        };
        const double width = radiusFt * 0.05 * fade;
        const Paint head = shell == 1 ? paints::cream : paint;
        const std::uint32_t first = mesh.nextIndex();
        // Mostly additive, so that it is bright enough for bloom.
        mesh.add(point(far + width * 1.4, 0), head * Paint(1, 1, 1, 0.75));
        mesh.add(point(far, width), head * Paint(1, 1, 1, 0.85));
        mesh.add(point(far * (0.45 + 0.4 * age), 0), paint * 0.25);
        mesh.add(point(far, -width), head * Paint(1, 1, 1, 0.85));
        mesh.fillFrom(first);
    }
}

void drawConfetti(Mesh &mesh, const Lens &lens, double seconds, int pieces)
{
    for (int piece = 0; piece < pieces; ++piece) {
        const double fallen =
            seconds * (0.22 + 0.25 * hashNoise(piece, 1)) - 0.5 * hashNoise(piece, 2) + 0.2;
        if (fallen < 0)
            continue;
        const double flutter = seconds * (3 + 4 * hashNoise(piece, 3)) + piece;
        const Vec2 place(1400 * hashNoise(piece, 4) - 700 + 18 * std::sin(flutter),
                         400 - 800 * std::fmod(fallen, 1));
        const Vec2 along = around(flutter * 40) * 8.0;
        const Vec2 across = Vec2(-along.y, along.x) * 0.6 * std::cos(flutter * 1.7);
        const std::uint32_t first = mesh.nextIndex();
        for (const Vec2 &corner : {along + across, along - across, -along - across, across - along})
            mesh.add(inPicture(lens, 10, place + corner), cycle(paints::rainbow, piece));
        mesh.fillFrom(first);
    }
}

void drawLanding(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const HitMoment &hit = *context.moment.hit;
    const Vec landing = context.hitPosition(1);
    const FlatPainter spot = FlatPainter::facing(scene.overlay, lens, landing);
    const double dot = lens.feetPerDotAt(landing);
    const Paint paint = hit.homeRun ? paints::gold : hit.single ? paints::green : paints::cream;
    for (int ring = 0; ring < (hit.target ? 4 : 1); ++ring) {
        const double age = ramp(0, 0.5, hit.landedSeconds - 0.14 * ring);
        if (age > 0 && age < 1)
            spot.loop(polygon(28, dot * (10 + (hit.homeRun ? 85 : 35) * std::sqrt(age))),
                      dot * 9 * (1 - age), paint * (1 - age * age));
    }
    for (const Fragment &fragment : hit.fragments) {
        const Vec place = context.fragmentPosition(fragment, 1);
        const double age = ramp(0, 0.5, hit.landedSeconds);
        const double size = lens.feetPerDotAt(place);
        if (fragment.verdict == Verdict::HomeRun && age < 1)
            FlatPainter::facing(scene.overlay, lens, place)
                .loop(polygon(28, size * (8 + 60 * std::sqrt(age))), size * 7 * (1 - age),
                      paints::gold * (1 - age * age));
    }
    if (!hit.homeRun)
        return;

    const Vec aside = pointAt(bearingOf(landing) + 90, 1);
    const int bursts = hit.big ? 12 : 7;
    for (int burst = 0; burst < bursts; ++burst) {
        const double across = std::fmod(0.25 + burst * 0.618, 1) * 2 - 1;
        const Vec seen =
            landing + (aside * across * 520.0 + axisZ * (270 + 190 * hashNoise(burst, 5))) * dot;
        // Further along the same line of sight, so that it bursts behind the scoreboard.
        const Vec centre = lens.eye() + glm::normalize(seen - lens.eye()) * 400.0;
        drawBurst(scene.effects, lens, centre,
                  lens.feetPerDotAt(centre) * (105 + 65 * hashNoise(burst, 6)),
                  (hit.landedSeconds - 0.8 * burst / bursts) / burstSeconds, burst);
    }
    if (hit.big)
        drawConfetti(scene.overlay, lens, hit.landedSeconds * 1.6, 110);
}

void drawVictory(Scene &scene, const Moment &moment, const Lens &lens)
{
    constexpr double everySeconds = 0.22;
    const int latest = int(moment.ambientSeconds / everySeconds);
    for (int burst = std::max(0, latest - 5); burst <= latest; ++burst) {
        const Vec2 dots(1100 * std::fmod(burst * 0.618, 1) - 550, 130 + 170 * hashNoise(burst, 7));
        const Vec centre = inPicture(lens, 480, dots);
        drawBurst(scene.effects, lens, centre,
                  lens.feetPerDotAt(centre) * (90 + 60 * hashNoise(burst, 8)),
                  (moment.ambientSeconds - burst * everySeconds) / burstSeconds, burst);
    }
    drawConfetti(scene.overlay, lens, moment.actSeconds, 130);
}

} // namespace

void drawCelebration(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const Moment &moment = context.moment;
    if (!context.showsPlay()) {
        if (moment.act == Act::MapBeaten || moment.act == Act::BossDown)
            drawVictory(scene, moment, lens);
    } else if (context.followsHit() && moment.hit->landedSeconds > 0) {
        drawLanding(scene, context, lens);
    } else if (context.showsWin()) {
        drawConfetti(scene.overlay, lens, moment.ambientSeconds, 90);
    }
}

} // namespace hrd::app::scene

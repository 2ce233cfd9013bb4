#include "app/scene/Cameras.h"
#include "app/scene/Effects.h"
#include "game/physics/Field.h"

#include <functional>

namespace hrd::app::scene {

namespace {

/// The park's special ball colours the leather, and the boss's a ring around it.
struct BallLook
{
    Paint leather = paints::white;
    std::optional<Paint> ring;
    bool seams = true;
    double opacity = 1;
};

BallLook lookOfBall(const SceneContext &context)
{
    BallLook look;
    if (!context.moment.pitch)
        return look;
    if (const Ball *ball = find(context.content.balls, context.moment.pitch->pitch.effect))
        look.leather = rgb(ball->colour);
    if (const Ball *ball = find(context.content.balls, context.moment.pitch->pitch.bossEffect))
        look.ring = rgb(ball->colour);
    return look;
}

/// It grows with distance, so that it is never less than a few pixels across.
double ballRadiusAt(const Lens &lens, const Vec &position)
{
    return 0.12 + 7 * lens.feetPerDotAt(position);
}

void drawBall(Mesh &mesh, const Lens &lens, const Vec &position, const BallLook &look,
              double spinDeg)
{
    const FlatPainter ball = FlatPainter::facing(mesh, lens, position);
    const double radius = ballRadiusAt(lens, position);
    if (look.ring) {
        ball.glow(radius * 1.4, radius * 2.8, *look.ring * 0.7 * look.opacity);
        ball.turned(spinDeg / 4).star(8, radius * 1.9, radius * 1.4, *look.ring * look.opacity);
    } else if (look.leather != paints::white) {
        ball.glow(radius, radius * 2.8, look.leather * 0.7 * look.opacity);
    }
    ball.disc(radius + 2 * lens.feetPerDotAt(position), paints::night * 0.9 * look.opacity);
    ball.disc(radius, look.leather * Paint(0.8, 0.8, 0.9, 1) * look.opacity);
    ball.at(Vec2(0.1, 0.12) * radius).disc(radius * 0.84, look.leather * look.opacity);
    for (int seam = 0; look.seams && seam < 2; ++seam) {
        ball.turned(spinDeg + 180 * seam)
            .at({-1.25 * radius, 0})
            .line(arc(0.88 * radius, -46, 46, 4), radius * 0.15, rgb(0xE02B35) * look.opacity);
    }
}

void drawBallShadow(Mesh &mesh, const Lens &lens, const Vec &position)
{
    const Vec ground(position.x, position.y, 0.05);
    const double radius = ballRadiusAt(lens, ground) * 1.15;
    // Drawn long, or from so low an angle it would be a line.
    FlatPainter(mesh, ground, axisX, axisY * 2.2, radius / 3).disc(radius, paints::night * 0.42);
}

using Path = std::function<Vec(double)>;

/// From the tail at 0 to the ball at 1.
void drawStreak(Mesh &mesh, const Lens &lens, const Path &path, const Paint &tail,
                const Paint &head, double width)
{
    constexpr int steps = 18;
    std::vector<RibbonPoint> points;
    for (int step = 0; step <= steps; ++step) {
        const double share = double(step) / steps;
        const Vec position = path(share);
        points.push_back(
            {position, ballRadiusAt(lens, position) * width * (0.3 + 0.7 * share),
             blend(tail, head, share) * ease(0, 0.6, share) * ease(4, 14, lens.depthOf(position))});
    }
    drawRibbon(mesh, lens, points);
}

void drawTrail(Mesh &mesh, const Lens &lens, const Path &path, const GearStyle &trail,
               double seconds)
{
    if (trail.style == CosmeticStyle::Rainbow) {
        for (int band = 0; band < 6; ++band) {
            const Path beside = [&](double share) {
                const Vec position = path(share);
                // The bands gather behind the ball, so that it is not lost among them.
                const double spread = std::lerp(0.62, 0.2, ease(0.82, 1, share));
                return position
                       + lens.right() * ballRadiusAt(lens, position) * (band - 2.5) * spread;
            };
            drawStreak(mesh, lens, beside, cycle(paints::rainbow, band),
                       cycle(paints::rainbow, band), 0.48);
        }
        return;
    }
    const bool flames = trail.style == CosmeticStyle::Flames;
    drawStreak(mesh, lens, path, rgb(trail.colour) * 0.7, rgb(trail.colour) * 0.9,
               flames ? 2 : 1.25);
    drawStreak(mesh, lens, path, rgb(trail.accent) * 0.5, rgb(trail.accent), flames ? 1.1 : 0.55);
    for (int mote = 0; trail.style != CosmeticStyle::Plain && mote < 22; ++mote) {
        const double age = std::fmod(hashNoise(mote, 1) + seconds * 1.7, 1);
        const Vec position = path(1 - age);
        const double radius = ballRadiusAt(lens, position);
        FlatPainter::facing(mesh, lens, position)
            .at(around(360 * hashNoise(mote, 2)) * radius * (0.6 + 4 * age))
            .star(flames ? 3 : 4, radius * 1.3 * (1 - age),
                  radius * (flames ? 0.7 : 0.35) * (1 - age),
                  rgb(mote % 2 == 0 ? trail.colour : trail.accent));
    }
}

void drawHitBall(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const HitMoment &hit = *context.moment.hit;
    const double tail = std::clamp(hit.progress - 0.5 + hit.landedSeconds * 1.2, 0.0, hit.progress);
    const Path path = [&](double share) {
        return context.hitPosition(std::lerp(tail, hit.progress, share));
    };
    const Cosmetic *worn = context.worn(context.featured, CosmeticSlot::Trail);
    const bool perfect = context.moment.swing && context.moment.swing->zone == Zone::Perfect;
    const GearStyle trail =
        worn ? GearStyle{worn->style, worn->colour, worn->accent}
             : GearStyle{CosmeticStyle::Plain, Colour(perfect ? 0xFFA82E : 0xBFE3FF),
                         Colour(0xFFF6E5)};
    if (tail < hit.progress)
        drawTrail(scene.overlay, lens, path, trail, hit.seconds);

    BallLook look = lookOfBall(context);
    look.opacity = hit.homeRun ? ramp(0.2, 0, hit.landedSeconds) : 1;
    const double bounceFt = 3 * std::abs(std::sin(hit.landedSeconds * 8));
    drawBallShadow(scene.effects, lens, path(1));
    drawBall(scene.overlay, lens, path(1) + axisZ * bounceFt, look, hit.progress * 2400);
}

void drawPitchedBall(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const Pitch &pitch = context.moment.pitch->pitch;
    const double progress = context.pitchProgress();
    const auto throwOne = [&](PlateSpot spot, const BallLook &look) {
        const Path path = [&](double share) {
            return pitchPosition(pitch, spot,
                                 std::lerp(std::max(0.0, progress - 0.3), progress, share));
        };
        const Paint streak = look.ring.value_or(look.leather) * look.opacity;
        drawStreak(scene.overlay, lens, path, streak * 0.3, streak * 0.6, 0.85);
        drawBall(scene.overlay, lens, path(1), look,
                 progress * (pitch.kind == PitchKind::Knuckleball ? 60 : 900));
    };
    BallLook look = lookOfBall(context);
    // Past the plate it is in the catcher's mitt, and does not fill the picture.
    look.opacity = ramp(1.11, 1.05, progress);
    if (look.opacity == 0)
        return;
    for (const PlateSpot &decoy : pitch.decoys)
        throwOne(decoy, {look.leather, look.ring, false, decoyStrength(progress)});
    drawBallShadow(scene.effects, lens, pitchPosition(pitch, pitch.spot, progress));
    throwOne(pitch.spot, look);
}

void drawHeldBall(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const auto pitcher = std::ranges::find(scene.actors, context.pitcherCostume(), &Actor::costume);
    if (pitcher == scene.actors.end() || context.moment.act == Act::BossDown)
        return;
    Vec position = pitcher->skeleton.positionOf(Joint::RearHand) - lens.forward() * 0.5;
    if (!context.showsPlay() && context.moment.act != Act::WalkUp) {
        const double toss = std::fmod(context.moment.ambientSeconds, 1);
        position.z += 0.4 + 7 * toss * (1 - toss);
    }
    if (lens.depthOf(position) > 4 && lens.feetPerDotAt(position) < 0.1)
        drawBall(scene.effects, lens, position, lookOfBall(context), 30);
}

/// A ball circles the figure on the turntable, to show off the trail that it wears.
void drawTrailOnTurntable(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const Cosmetic *worn = context.worn(context.featured, CosmeticSlot::Trail);
    if (!worn)
        return;
    const double seconds = context.moment.ambientSeconds;
    const Path path = [&](double share) {
        const Vec2 round = around(130 * (seconds + share));
        return showSpot + Vec(2.2 * round.x, -1.5, 3.7 + 3.3 * round.y);
    };
    drawTrail(scene.overlay, lens, path, {worn->style, worn->colour, worn->accent}, seconds);
    drawBall(scene.overlay, lens, path(1), {}, 400 * seconds);
}

} // namespace

void drawBall(Scene &scene, const SceneContext &context, const Lens &lens)
{
    if (context.moment.act == Act::Turntable)
        drawTrailOnTurntable(scene, context, lens);
    const bool thrown = context.showsPlay() && context.moment.pitch && context.pitchProgress() >= 0;
    if (context.showsPlay() && context.followsHit())
        drawHitBall(scene, context, lens);
    else if (!thrown)
        drawHeldBall(scene, context, lens);
    else if (!context.moment.hit)
        drawPitchedBall(scene, context, lens);
}

} // namespace hrd::app::scene

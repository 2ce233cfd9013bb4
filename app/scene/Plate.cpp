#include "app/scene/Plate.h"

#include "app/scene/Cameras.h"
#include "app/scene/Effects.h"
#include "game/content/Pacing.h"
#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

/// The cue appears once this much of the pitch has gone.
constexpr double cueFromProgress = 0.22;
constexpr double cueBallRadiusFt = 0.27;

void drawZone(const FlatPainter &plate, double strength)
{
    const std::vector<Vec2> box = roundedBox(zoneHalfFt, 0.16);
    plate.fill(box, paints::night * 0.2 * strength);
    plate.loop(box, 0.02, paints::white * 0.55 * strength);
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
        std::vector<Vec2> bracket{(zoneHalfFt - Vec2(0, 0.45)) * corner};
        for (const Vec2 &point : arc(0.16, 0, 90, 4))
            bracket.push_back((zoneHalfFt - 0.16 + point) * corner);
        bracket.push_back((zoneHalfFt - Vec2(0.45, 0)) * corner);
        plate.line(bracket, 0.06, paints::white * strength);
    }
}

void drawAim(const FlatPainter &spot, Aim aim, double strength)
{
    const double up = double(aim) - 1;
    for (int chevron = 0; aim != Aim::Level && chevron < 2; ++chevron) {
        const FlatPainter mark = spot.at({0, up * (0.42 + 0.2 * chevron)});
        const std::vector<Vec2> points{{-0.2, 0}, {0, up * 0.15}, {0.2, 0}};
        mark.line(points, 0.12, paints::night * 0.8 * strength);
        mark.line(points, 0.07, paints::gold * strength);
    }
}

/// The better a zone, the taller it is drawn, so they differ in more than colour.
void drawBatGuide(const FlatPainter &spot, const Moment &moment, double strength)
{
    const auto halfFt = [](Thousandths share) { return share.value() * batLengthFt / 2; };
    const Vec2 sour(batLengthFt / 2, 0.04);
    const Vec2 nice(halfFt(moment.leeway.niceZone), 0.1);
    const Vec2 perfect(halfFt(moment.leeway.perfectZone), 0.21);
    spot.fill(roundedBox({nice.x, zoneHalfFt.y}, 0.02), paints::green * 0.13 * strength);
    spot.fill(roundedBox({perfect.x, zoneHalfFt.y}, 0.02), paints::gold * 0.26 * strength);
    for (const Vec2 &half : {sour, nice, perfect})
        spot.fill(roundedBox(half + 0.03, 0.11), paints::night * 0.75 * strength);
    spot.fill(roundedBox(sour, 0.08), paints::cream * 0.85 * strength);
    spot.fill(roundedBox(nice, 0.08), paints::green * strength);
    spot.fill(roundedBox(perfect, 0.08), paints::gold * strength);
    drawAim(spot, moment.stance.aim, strength);
}

Vec2 onPlate(const Pitch &pitch, PlateSpot spot)
{
    const Vec offset = pitchPosition(pitch, spot, 1) - contactPoint;
    return {offset.x, offset.z};
}

/// A ring closes on the place where the ball will cross, and meets it at the moment to swing.
void drawCue(const FlatPainter &place, double closed, double strength)
{
    const double radius = std::lerp(1.45, cueBallRadiusFt, closed);
    for (const auto &[ringFt, widthFt] : {std::pair{cueBallRadiusFt, 0.04}, {radius, 0.07}}) {
        const std::vector<Vec2> ring = polygon(32, ringFt);
        place.loop(ring, widthFt + 0.05, paints::night * 0.55 * strength);
        place.loop(ring, widthFt, (closed < 1 ? paints::white : paints::gold) * strength);
    }
}

void drawCues(const FlatPainter &plate, const SceneContext &context)
{
    const PitchMoment &now = *context.moment.pitch;
    const Pitch &pitch = now.pitch;
    const double progress = context.pitchProgress();
    if (progress > 1) {
        // Where it crossed stays marked, so a miss shows by how much.
        const FlatPainter mark = plate.at(onPlate(pitch, pitch.spot));
        const double strength = ease(2.6, 2, progress);
        mark.disc(0.22, paints::white * 0.75 * strength);
        mark.loop(polygon(24, 0.22), 0.06, paints::red * strength);
        return;
    }
    const double from = toSeconds(pacing::windUp) + cueFromProgress * toSeconds(pitch.travel);
    const double closed = ramp(from, toSeconds(idealSwingAt(pitch)), now.seconds);
    const double strength = ease(0, 0.2, closed);
    if (strength == 0 || pitch.noRing)
        return;
    for (const PlateSpot &decoy : pitch.decoys)
        drawCue(plate.at(onPlate(pitch, decoy)), closed, strength * decoyStrength(progress));
    drawCue(plate.at(onPlate(pitch, pitch.spot)), closed, strength);
}

} // namespace

PixelBox zoneInPicture(Vec2 sizePx)
{
    const Lens lens(batterShot, sizePx);
    const Vec half(zoneHalfFt.x, 0, -zoneHalfFt.y);
    return {lens.pixelOf(contactPoint - half), lens.pixelOf(contactPoint + half)};
}

double positionUnder(double xPx, Vec2 sizePx)
{
    const double feet =
        (xPx - sizePx.x / 2) * Lens(batterShot, sizePx).feetPerPixelAt(contactPoint);
    return std::clamp(feet / positionReachFt, -1.0, 1.0);
}

void drawPlateGuides(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const Moment &moment = context.moment;
    const double strength = context.followsHit() ? ramp(0.2, 0.05, moment.hit->seconds)
                                                 : ramp(1.2, 0.9, moment.outSeconds.value_or(0));
    if (moment.act != Act::AtBat || strength == 0 || context.showsWin())
        return;
    // From the far side, the pitcher stands between the camera and the plate.
    Mesh &mesh = moment.camera == CameraChoice::Batter ? scene.overlay : scene.effects;
    const FlatPainter plate(mesh, contactPoint, axisX, axisZ,
                            1.2 * lens.feetPerPixelAt(contactPoint));
    drawZone(plate, strength);
    drawBatGuide(plate.at({moment.stance.position * positionReachFt, 0}), moment, strength);
    if (moment.pitch && !moment.hit)
        drawCues(plate, context);
}

} // namespace hrd::app::scene

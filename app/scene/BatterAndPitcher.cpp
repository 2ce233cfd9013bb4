#include "app/scene/Actors.h"
#include "app/scene/figure/Batting.h"
#include "app/scene/figure/Gestures.h"
#include "app/scene/figure/Pitching.h"
#include "app/scene/park/ParkLayout.h"
#include "game/content/Pacing.h"
#include "game/physics/Field.h"

#include <glm/matrix.hpp>

// Places and poses the batter and the pitcher.
namespace hrd::app::scene {

namespace {

constexpr double walkSeconds = 2;
/// Counted from the start of the swing.
constexpr double batDropSeconds = 0.26;
constexpr double runSeconds = 0.62;

Placement placementInBox(const SceneContext &context)
{
    const double x =
        context.moment.stance.position * positionReachFt - handedness(context.side) * batterReachFt;
    return {.position = {x, contactPoint.y, 0}, .side = context.side};
}

/// Time into the swing's animation, which pauses at contact for the hit stop.
double swingSeconds(const Moment &moment)
{
    const double lag = toSeconds(pacing::batLag);
    if (!moment.hit || moment.swing->seconds < lag)
        return moment.swing->seconds;
    const double stop = moment.swing->zone == Zone::Perfect ? toSeconds(pacing::hitStop) : 0;
    return lag + std::max(0.0, moment.hit->seconds - stop);
}

SwingShape swingShapeOf(const Moment &moment)
{
    SwingShape swing{.slap = moment.swing->slap, .uppercut = double(moment.stance.aim) - 1};
    if (moment.pitch)
        swing.ballHeightFt = pitchPosition(moment.pitch->pitch, moment.pitch->pitch.spot, 1).z;
    return swing;
}

Pose poseInBox(const SceneContext &context)
{
    const Moment &moment = context.moment;
    const double idleSeconds = moment.ambientSeconds;
    const double progress = moment.pitch ? context.pitchProgress() : -1;
    const double stride = moment.swing ? 0 : ease(0.35, 0.8, progress) * ease(1.9, 1.3, progress);
    Pose pose = waitingPose(moment.swing ? 0 : moment.stance.charge, stride, idleSeconds);
    if (moment.swing) {
        const double seconds = swingSeconds(moment);
        pose = between(swingingPose(swingShapeOf(moment), seconds), pose, ease(0.6, 1.05, seconds));
    }
    if (!moment.outSeconds)
        return pose;
    return between(pose, slumpingPose(idleSeconds), ease(0.05, 0.45, *moment.outSeconds));
}

/// The bat after it is thrown: it spins through the air, and stays where it lands.
Transform flippedBat(const Transform &released, double side, double seconds, double vigour)
{
    const double airSeconds = 0.55 + 0.55 * vigour;
    const double share = ramp(0, airSeconds, seconds);
    const Vec from(released[3]);
    const Vec to(from.x - side * 3.5, from.y - 1, 0.25);
    const Vec place = glm::mix(from, to, share) + axisZ * 26.0 * vigour * share * (1 - share);
    const Vec tip = glm::mix(Vec(released[2]), Vec(-side, 0.4, 0), share);
    return shift(place) * turn(side * share * 360 * std::round(2 * vigour), axisY)
           * pointing({}, tip);
}

Actor batterRunning(const SceneContext &context, const Costume &costume)
{
    const Moment &moment = context.moment;
    const double seconds = swingSeconds(moment);
    const Placement box = placementInBox(context);
    const double ranFt = std::max(0.0, seconds - runSeconds) * (moment.hit->single ? 42 : 20);
    const int base = int(ranFt / basePathFt);
    const Vec from = base == 0 ? box.position : basePosition(base);
    const Vec to = basePosition(base + 1);
    const double away = ease(batDropSeconds, runSeconds + 0.15, seconds);
    const Placement placement{glm::mix(from, to, ranFt / basePathFt - base),
                              -bearingOf(to - from) * away, 1, context.side};
    const Pose run = stridingPose(moment.hit->single ? 1 : 0.6, seconds);
    Actor actor = actorOf(costume, between(swingingPose(swingShapeOf(moment), seconds), run, away),
                          placement, moment);
    if (seconds > batDropSeconds) {
        const Skeleton atRelease = skeletonOf(
            costume.physique, swingingPose(swingShapeOf(moment), batDropSeconds), box, 0);
        actor.skeleton[Joint::Bat] =
            flippedBat(atRelease[Joint::Bat], handedness(context.side), seconds - batDropSeconds,
                       moment.swing->slap                    ? 0
                       : moment.swing->zone == Zone::Perfect ? 1
                                                             : 0.4);
    }
    return actor;
}

Actor batterWalkingUp(const SceneContext &context, const Costume &costume)
{
    const Moment &moment = context.moment;
    const Pose carrying = shoulderingPose(moment.ambientSeconds);
    Pose walk = stridingPose(0.1, moment.actSeconds);
    walk.rearHand = carrying.rearHand;
    walk.batHeading = carrying.batHeading;
    walk.batRise = carrying.batRise;
    const double arrived = ease(walkSeconds - 0.2, walkSeconds + 0.35, moment.actSeconds);
    const Placement placement{walkUpPosition(context),
                              -handedness(context.side) * 66 * (1 - arrived), 1, context.side};
    return actorOf(costume, between(walk, poseInBox(context), arrived), placement, moment);
}

Pose pitcherPoseInPlay(const SceneContext &context, const Placement &placement)
{
    const Moment &moment = context.moment;
    const Pitch &pitch = moment.pitch->pitch;
    Vec release =
        moved(turn(-placement.yawDeg), pitchPosition(pitch, pitch.spot, 0) - placement.position)
        / placement.scale;
    release.x *= handedness(placement.side);
    Pose pose =
        pitchingPose(moment.pitch->seconds,
                     pitch.tell ? std::optional(context.pitcher.tellStyle) : std::nullopt, release);
    if (moment.hit && !moment.hit->foul) {
        const double watching =
            ease(0.15, 0.6, moment.hit->seconds) * ease(1, 0.4, moment.hit->landedSeconds);
        pose.chestYaw += 45 * watching;
        pose.headYaw += 130 * watching;
        pose.nod -= 25 * watching;
    }
    return pose;
}

} // namespace

Vec walkUpPosition(const SceneContext &context)
{
    return placementInBox(context).position
           + Vec(-handedness(context.side) * 11, -5, 0)
                 * ramp(walkSeconds, 0, context.moment.actSeconds);
}

Actor batterAtPlate(const SceneContext &context)
{
    const Moment &moment = context.moment;
    const Costume costume = context.costumeOf(context.featured);
    if (moment.act == Act::WalkUp)
        return batterWalkingUp(context, costume);
    if (context.followsHit() && moment.swing && !moment.hit->foul)
        return batterRunning(context, costume);
    if (context.showsWin())
        return actorOf(costume, cheeringPose(moment.ambientSeconds),
                       {placementInBox(context).position, 180, 1, context.side}, moment);
    return actorOf(costume, poseInBox(context), placementInBox(context), moment);
}

Placement pitcherPlacement(const SceneContext &context)
{
    // Larger than life, so that the wind-up reads from sixty feet.
    const double hoverFt = context.pitcher.look.flair == Flair::Ghost
                               ? 0.3 + 0.25 * std::sin(context.moment.ambientSeconds * 2)
                               : 0;
    return {{0, moundFt - 0.5, moundHeightFt + hoverFt},
            180,
            context.pitcher.boss ? 1.7 : 1.45,
            context.pitcher.side};
}

Actor pitcherOnMound(const SceneContext &context)
{
    const Moment &moment = context.moment;
    const double idleSeconds = moment.ambientSeconds;
    Placement placement = pitcherPlacement(context);
    Pose pose = setPose(idleSeconds);
    if (context.showsWin()) {
        pose = slumpingPose(idleSeconds);
    } else if (context.showsPlay() && moment.pitch) {
        placement.side = moment.pitch->pitch.arm;
        pose = pitcherPoseInPlay(context, placement);
    } else if (moment.act == Act::BossDown) {
        pose = between(glaringPose(idleSeconds), flooredPose(idleSeconds),
                       ease(0.35, 0.7, moment.actSeconds));
    } else if (moment.act == Act::IntroPitcher || moment.act == Act::Backdrop) {
        pose = glaringPose(idleSeconds);
    }
    return actorOf(context.pitcherCostume(), pose, placement, moment);
}

} // namespace hrd::app::scene

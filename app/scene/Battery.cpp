#include "app/scene/Cast.h"
#include "app/scene/figure/Batting.h"
#include "app/scene/figure/Gestures.h"
#include "app/scene/figure/Pitching.h"
#include "app/scene/park/Bowl.h"
#include "game/content/Pacing.h"
#include "game/physics/Field.h"

#include <glm/matrix.hpp>

// The two who face each other: the batter and the pitcher.
namespace hrd::app::scene {

namespace {

constexpr double walkSeconds = 2;
/// Counted from the start of the swing.
constexpr double batDropSeconds = 0.26;
constexpr double runSeconds = 0.62;

Mark markInBox(const Setting &setting)
{
    const double x =
        setting.moment.stance.position * positionReachFt - handedness(setting.side) * batterReachFt;
    return {.position = {x, contactPoint.y, 0}, .side = setting.side};
}

/// The swing's own clock, which waits out the hit stop with the bat on the ball.
double swingSeconds(const Moment &moment)
{
    const double lag = toSeconds(pacing::batLag);
    if (!moment.hit || moment.swing->seconds < lag)
        return moment.swing->seconds;
    const double stop = moment.swing->zone == Zone::Perfect ? toSeconds(pacing::hitStop) : 0;
    return lag + std::max(0.0, moment.hit->seconds - stop);
}

Cut cutOf(const Moment &moment)
{
    Cut cut{.slap = moment.swing->slap, .uppercut = double(moment.stance.aim) - 1};
    if (moment.pitch)
        cut.ballHeightFt = pitchPosition(moment.pitch->pitch, moment.pitch->pitch.spot, 1).z;
    return cut;
}

Pose poseInBox(const Setting &setting)
{
    const Moment &moment = setting.moment;
    const double life = moment.ambientSeconds;
    const double progress = moment.pitch ? setting.pitchProgress() : -1;
    const double stride = moment.swing ? 0 : ease(0.35, 0.8, progress) * ease(1.9, 1.3, progress);
    Pose pose = waitingPose(moment.swing ? 0 : moment.stance.charge, stride, life);
    if (moment.swing) {
        const double seconds = swingSeconds(moment);
        pose = between(swingingPose(cutOf(moment), seconds), pose, ease(0.6, 1.05, seconds));
    }
    if (!moment.outSeconds)
        return pose;
    return between(pose, slumpingPose(life), ease(0.05, 0.45, *moment.outSeconds));
}

/// Up, over and down to the ground, where it stays.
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

Actor batterRunning(const Setting &setting, const Costume &costume)
{
    const Moment &moment = setting.moment;
    const double seconds = swingSeconds(moment);
    const Mark box = markInBox(setting);
    const double ranFt = std::max(0.0, seconds - runSeconds) * (moment.hit->single ? 42 : 20);
    const int base = int(ranFt / basePathFt);
    const Vec from = base == 0 ? box.position : basePosition(base);
    const Vec to = basePosition(base + 1);
    const double away = ease(batDropSeconds, runSeconds + 0.15, seconds);
    const Mark mark{glm::mix(from, to, ranFt / basePathFt - base), -bearingOf(to - from) * away, 1,
                    setting.side};
    const Pose run = stridingPose(moment.hit->single ? 1 : 0.6, seconds);
    Actor actor =
        actorOf(costume, between(swingingPose(cutOf(moment), seconds), run, away), mark, moment);
    if (seconds > batDropSeconds) {
        const Skeleton atRelease =
            skeletonOf(costume.physique, swingingPose(cutOf(moment), batDropSeconds), box, 0);
        actor.skeleton[Joint::Bat] =
            flippedBat(atRelease[Joint::Bat], handedness(setting.side), seconds - batDropSeconds,
                       moment.swing->slap                    ? 0
                       : moment.swing->zone == Zone::Perfect ? 1
                                                             : 0.4);
    }
    return actor;
}

Actor batterWalkingUp(const Setting &setting, const Costume &costume)
{
    const Moment &moment = setting.moment;
    const Pose carrying = shoulderingPose(moment.ambientSeconds);
    Pose walk = stridingPose(0.1, moment.actSeconds);
    walk.rearHand = carrying.rearHand;
    walk.batHeading = carrying.batHeading;
    walk.batRise = carrying.batRise;
    const double arrived = ease(walkSeconds - 0.2, walkSeconds + 0.35, moment.actSeconds);
    const Mark mark{walkUpPosition(setting), -handedness(setting.side) * 66 * (1 - arrived), 1,
                    setting.side};
    return actorOf(costume, between(walk, poseInBox(setting), arrived), mark, moment);
}

Pose pitcherPoseInPlay(const Setting &setting, const Mark &mark)
{
    const Moment &moment = setting.moment;
    const Pitch &pitch = moment.pitch->pitch;
    Vec release =
        moved(turn(-mark.yawDeg), pitchPosition(pitch, pitch.spot, 0) - mark.position) / mark.scale;
    release.x *= handedness(mark.side);
    Pose pose = pitchingPose(moment.pitch->seconds, pitch.tell, release);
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

Vec walkUpPosition(const Setting &setting)
{
    return markInBox(setting).position
           + Vec(-handedness(setting.side) * 11, -5, 0)
                 * ramp(walkSeconds, 0, setting.moment.actSeconds);
}

Actor batterAtPlate(const Setting &setting)
{
    const Moment &moment = setting.moment;
    const Costume costume = setting.costumeOf(setting.featured);
    if (moment.act == Act::WalkUp)
        return batterWalkingUp(setting, costume);
    if (setting.followsHit() && moment.swing && !moment.hit->foul)
        return batterRunning(setting, costume);
    if (setting.showsWin())
        return actorOf(costume, cheeringPose(moment.ambientSeconds),
                       {markInBox(setting).position, 180, 1, setting.side}, moment);
    return actorOf(costume, poseInBox(setting), markInBox(setting), moment);
}

Mark pitcherMark(const Setting &setting)
{
    // Larger than life, so that the wind-up reads from sixty feet.
    const double hoverFt = setting.pitcher.look.flair == Flair::Ghost
                               ? 0.3 + 0.25 * std::sin(setting.moment.ambientSeconds * 2)
                               : 0;
    return {{0, moundFt - 0.5, moundHeightFt + hoverFt},
            180,
            setting.pitcher.boss ? 1.7 : 1.45,
            setting.pitcher.side};
}

Actor pitcherOnMound(const Setting &setting)
{
    const Moment &moment = setting.moment;
    const double life = moment.ambientSeconds;
    Mark mark = pitcherMark(setting);
    Pose pose = setPose(life);
    if (setting.showsWin()) {
        pose = slumpingPose(life);
    } else if (setting.showsPlay() && moment.pitch) {
        mark.side = moment.pitch->pitch.arm;
        pose = pitcherPoseInPlay(setting, mark);
    } else if (moment.act == Act::BossDown) {
        pose = between(glaringPose(life), flooredPose(life), ease(0.35, 0.7, moment.actSeconds));
    } else if (moment.act == Act::IntroPitcher || moment.act == Act::Backdrop) {
        pose = glaringPose(life);
    }
    return actorOf(setting.pitcherCostume(), pose, mark, moment);
}

} // namespace hrd::app::scene

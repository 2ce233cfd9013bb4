#include "app/scene/figure/Skeleton.h"

#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

constexpr Anatomy athlete = anatomyOf(Physique::Athletic);

/// An arm or a leg: where it starts, where it must reach and which way it bends.
struct Limb
{
    Joint first = Joint::Hips;
    Vec root{};
    Vec tip{};
    Vec bendsToward{};
    double length = 0;
};

void reach(Skeleton &skeleton, const Limb &limb)
{
    const Vec span = limb.tip - limb.root;
    const double half = limb.length / 2;
    const double slack = std::sqrt(std::max(0.0, half * half - glm::dot(span, span) / 4));
    const Vec aside = glm::cross(glm::cross(span, limb.bendsToward), span);
    const Vec middle = limb.root + span / 2.0 + aside / std::max(glm::length(aside), 1e-6) * slack;
    const Transform stretched = stretch({1, 1, glm::distance(limb.root, middle) / half});
    skeleton[limb.first] = pointing(limb.root, middle) * stretched;
    skeleton[limb.first + 1] = pointing(middle, limb.tip) * stretched;
    skeleton[limb.first + 2] = pointing(limb.tip, 2.0 * limb.tip - middle);
}

Vec fittedHand(const Anatomy &body, const Vec &hand)
{
    const double girth = std::max(body.chestRadius, body.bellyRadius * 1.1);
    const double reachShare = (girth + body.arm / 2) / (athlete.chestRadius + athlete.arm / 2);
    return {Vec2(hand) * reachShare,
            body.shoulderHeight() + (hand.z - athlete.shoulderHeight()) * body.arm / athlete.arm};
}

void poseHead(Skeleton &skeleton, const Anatomy &body, const Pose &pose, double ambientSeconds)
{
    const Transform head = shift(moved(skeleton[Joint::Chest], axisZ * body.torso))
                           * turn(pose.headYaw) * turn(-pose.nod, axisX)
                           * shift(axisZ * body.headRadii.z * 0.8);
    for (const Joint part : {Joint::Head, Joint::Lids, Joint::Smile, Joint::Shout, Joint::Frown})
        skeleton[part] = head;
    for (const Mood mood : {Mood::Smile, Mood::Shout, Mood::Frown}) {
        if (mood != std::min(pose.mood, Mood::Frown))
            skeleton.hide(Joint::Smile + int(mood));
    }
    const bool shut = pose.mood == Mood::Dazed || std::fmod(ambientSeconds, 3.7) > 3.58;
    skeleton[Joint::Eyes] = head * stretch({1, 1, pose.mood == Mood::Frown ? 0.7 : 1});
    skeleton.hide(shut ? Joint::Eyes : Joint::Lids);
    skeleton[Joint::Propeller] = head * turn(ambientSeconds * 700);
}

void poseArms(Skeleton &skeleton, const Anatomy &body, const Pose &pose)
{
    const Vec rear = glm::mix(fittedHand(body, pose.rearHand), pose.rearHand, pose.exact);
    skeleton[Joint::Bat] = shift(rear) * turn(pose.batHeading) * turn(90 - pose.batRise, axisY);
    const Vec onBat = moved(skeleton[Joint::Bat], axisZ * -1.5 * body.limbRadius);
    const Vec lead = glm::mix(fittedHand(body, pose.leadHand), onBat, pose.grip);
    for (const double side : {-1, 1}) {
        const Vec shoulder(side * body.chestRadius * 0.92, 0, body.shoulderAboveHip());
        reach(skeleton, {side < 0 ? Joint::LeadUpperArm : Joint::RearUpperArm,
                         moved(skeleton[Joint::Chest], shoulder), side < 0 ? lead : rear,
                         moved(turn(pose.chestYaw), {side, -0.25, -0.6}), body.arm});
    }
}

void poseLegs(Skeleton &skeleton, const Anatomy &body, const Pose &pose, const Vec &legShare)
{
    for (const double side : {-1, 1}) {
        const Joint thigh = side < 0 ? Joint::LeadThigh : Joint::RearThigh;
        const Vec foot = side < 0 ? pose.leadFoot : pose.rearFoot;
        const Vec ankle = foot * legShare + axisZ * Anatomy::ankleHeight;
        const Vec hip = moved(skeleton[Joint::Hips], {side * body.bellyRadius * 0.5, 0, -0.05});
        reach(skeleton,
              {thigh, hip, ankle, moved(turn(pose.hipsYaw), {side * 0.3, 1, 0.4}), body.leg});
        skeleton[thigh + 2] =
            shift(ankle) * turn(pose.hipsYaw - side * 14) * turn(-35 * ramp(0, 0.6, foot.z), axisX);
    }
}

} // namespace

Skeleton skeletonOf(Physique physique, const Pose &pose, const Placement &placement,
                    double ambientSeconds)
{
    const Anatomy body = anatomyOf(physique);
    const double stance = (body.leg + body.bellyRadius) / (athlete.leg + athlete.bellyRadius);
    const Vec legShare(stance, stance, body.leg / athlete.leg);
    const double breath = std::sin(ambientSeconds * 2.4);

    Skeleton skeleton;
    const Transform hips = shift(pose.hips * legShare + axisZ * body.hipHeight());
    skeleton[Joint::Hips] = hips * turn(pose.hipsYaw) * turn(-pose.lean * 0.7, axisX);
    skeleton[Joint::Chest] =
        hips * turn(pose.chestYaw) * turn(-pose.lean, axisX) * stretch(Vec(1 + 0.014 * breath));
    poseHead(skeleton, body, pose, ambientSeconds);
    poseArms(skeleton, body, pose);
    poseLegs(skeleton, body, pose, legShare);

    // Mirroring on both sides moves each part without turning it inside out, so numbers still read.
    const Transform mirror = stretch({handedness(placement.side), 1, 1});
    const Transform place =
        shift(placement.position) * turn(placement.yawDeg) * stretch(Vec(placement.scale));
    for (Transform &joint : skeleton.joints)
        joint = place * mirror * joint * mirror;
    return skeleton;
}

} // namespace hrd::app::scene

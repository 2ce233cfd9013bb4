#include "app/scene/figure/Batting.h"

#include "app/scene/figure/Anatomy.h"
#include "game/content/Pacing.h"

#include <array>

namespace hrd::app::scene {

namespace {

constexpr Pose batReady{.hips = {-0.1, 0, -0.28},
                        .hipsYaw = -58,
                        .chestYaw = -56,
                        .headYaw = -42,
                        .lean = 12,
                        .rearHand = {1.25, -0.65, 3.6},
                        .leadFoot = {-0.2, 0.95, 0},
                        .rearFoot = {0.1, -0.9, 0},
                        .batHeading = -112,
                        .batRise = 58,
                        .grip = 1};

constexpr Pose batLoaded{.hips = {-0.1, -0.35, -0.42},
                         .hipsYaw = -92,
                         .chestYaw = -112,
                         .headYaw = -42,
                         .lean = 15,
                         .rearHand = {0.3, -1.6, 3.75},
                         .leadFoot = {-0.1, 0.5, 0.35},
                         .rearFoot = {0.1, -0.9, 0},
                         .batHeading = -172,
                         .batRise = 42,
                         .grip = 1,
                         .mood = Mood::Frown};

/// The body through a swing, with the hips leading the chest and the chest the bat.
Pose unwound(double chestYaw, const Vec &hand, double batHeading, double batRise)
{
    const double turned = ramp(-90, 30, chestYaw);
    return {.hips = {0, 0.3 * turned, -0.45 + 0.15 * turned},
            .hipsYaw = std::min(chestYaw + 22, 12.0),
            .chestYaw = chestYaw,
            .headYaw = std::lerp(-62, -8, ramp(-30, 50, chestYaw)),
            .lean = std::lerp(16, -8, turned),
            .nod = std::lerp(10, -14, ramp(-30, 50, chestYaw)),
            .rearHand = hand,
            .leadFoot = {-0.1, 1.45, 0},
            .rearFoot = {0.1, -0.85, 0.22 * turned},
            .batHeading = batHeading,
            .batRise = batRise,
            .grip = 1,
            .mood = Mood::Shout};
}

} // namespace

Pose waitingPose(double load, double stride, double ambientSeconds)
{
    Pose pose = between(batReady, batLoaded, load);
    const double waggle = 1 - 0.8 * load;
    pose.batHeading += 11 * waggle * std::sin(ambientSeconds * 3.1);
    pose.batRise += 5 * waggle * std::cos(ambientSeconds * 3.1);
    pose.hips.z += 0.05 * waggle * std::sin(ambientSeconds * 3.1);
    pose.leadFoot = glm::mix(pose.leadFoot, Vec(-0.1, 1.45, 0), stride);
    pose.leadFoot.z += 0.35 * std::sin(stride * tau / 2);
    return pose;
}

Pose swingingPose(const SwingShape &swing, double seconds)
{
    const double lag = toSeconds(pacing::batLag);
    const double lift = 22 * swing.uppercut;
    Pose contact = unwound(-42, {batterReachFt - sweetSpotFt, 0, swing.ballHeightFt}, 0, 0);
    contact.exact = 1;
    const Pose extended = unwound(0, {0.85, 1.45, 3.1}, 72, 8 + lift);
    const Pose wrapped = swing.slap ? unwound(8, {0.4, 1.5, 3.2}, 98, 18)
                                    : unwound(55, {-1.25, 0.7, 3.7}, 212, 26 + lift / 2);
    const std::array keys{
        Keyframe{0, waitingPose(swing.slap ? 0.2 : 1, 1, 0)},
        Keyframe{lag / 2, unwound(-78, {1.1, -0.9, 3.15}, -88, 14 - lift)},
        Keyframe{lag, contact},
        Keyframe{lag + 0.06, extended},
        Keyframe{lag + 0.13, between(extended, wrapped, 0.7)},
        Keyframe{lag + 0.27, wrapped},
    };
    return along(keys, seconds);
}

} // namespace hrd::app::scene

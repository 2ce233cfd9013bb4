#include "app/scene/figure/Pitching.h"

#include "app/Namespace.h"
#include "game/content/Pacing.h"

#include <array>

namespace hrd::app::scene {

namespace {

constexpr Pose pitchSet{.hips = {0, 0, -0.08},
                        .hipsYaw = -32,
                        .chestYaw = -25,
                        .lean = 6,
                        .leadHand = {0.2, 1.05, 2.95},
                        .rearHand = {0.6, 0.8, 2.9},
                        .leadFoot = {-0.5, 0.45, 0},
                        .rearFoot = {0.5, -0.2, 0},
                        .mood = Mood::Frown};

constexpr Pose pitchGathered{.hips = {0.1, -0.15, -0.12},
                             .hipsYaw = -80,
                             .chestYaw = -80,
                             .headYaw = -10,
                             .lean = 8,
                             .leadHand = {1.05, 0.1, 3.3},
                             .rearHand = {0.95, -0.3, 3.25},
                             .leadFoot = {0.25, 0.55, 0.35},
                             .rearFoot = {0.1, -0.2, 0},
                             .mood = Mood::Frown};

// The leg goes out to the side and above the head, where a batter cannot miss it.
constexpr Pose pitchHighKick{.hips = {0.1, -0.1, 0.05},
                             .hipsYaw = -90,
                             .chestYaw = -90,
                             .headYaw = -10,
                             .lean = -32,
                             .leadHand = {-0.5, 0.9, 5.3},
                             .rearHand = {-1.9, -0.5, 3.0},
                             .leadFoot = {1.9, 0.5, 4.3},
                             .rearFoot = {0.1, -0.2, 0},
                             .mood = Mood::Shout};

constexpr Pose pitchStride{.hips = {0, 1.1, -0.55},
                           .hipsYaw = -55,
                           .chestYaw = -72,
                           .lean = -4,
                           .leadHand = {-0.7, 2.6, 3.3},
                           .rearHand = {1.3, -0.7, 4.3},
                           .leadFoot = {-0.3, 2.6, -0.1},
                           .rearFoot = {0.1, -0.2, 0},
                           .mood = Mood::Frown};

constexpr Pose pitchSpent{.hips = {-0.1, 2.2, -0.5},
                          .hipsYaw = 22,
                          .chestYaw = 38,
                          .lean = 46,
                          .nod = 8,
                          .leadHand = {-1.5, 1.7, 2.6},
                          .rearHand = {-0.8, 3.6, 1.5},
                          .leadFoot = {-0.3, 2.6, -0.1},
                          .rearFoot = {1.2, 0.9, 1.7},
                          .mood = Mood::Shout};

constexpr Pose pitchFielding{.hips = {0, 2.2, -0.4},
                             .lean = 14,
                             .leadHand = {-1.1, 3.0, 2.4},
                             .rearHand = {1.2, 2.7, 2.2},
                             .leadFoot = {-0.6, 2.5, -0.1},
                             .rearFoot = {0.8, 2.2, -0.1},
                             .mood = Mood::Frown};

} // namespace

Pose setPose(double ambientSeconds)
{
    Pose pose = pitchSet;
    pose.hips.x += 0.05 * std::sin(ambientSeconds * 1.3);
    pose.headYaw += 5 * std::sin(ambientSeconds * 0.7);
    return pose;
}

Pose pitchingPose(double seconds, bool tell, const Vec &release)
{
    const double windUp = toSeconds(pacing::windUp);
    Pose released = between(pitchStride, pitchSpent, 0.6);
    released.rearHand = release;
    released.rearFoot = {0.4, 0.3, 0.3};
    released.exact = 1;
    const Pose &peak = tell ? pitchHighKick : pitchGathered;
    const std::array keys{
        Keyframe{0, pitchSet},
        Keyframe{windUp * 0.3, between(pitchGathered, peak, 0.9)},
        Keyframe{windUp * 0.58, peak},
        Keyframe{windUp * 0.87, pitchStride},
        Keyframe{windUp, released},
        Keyframe{windUp + 0.14, pitchSpent},
        Keyframe{windUp + 0.7, pitchFielding},
        Keyframe{windUp + 1.5, pitchFielding},
        Keyframe{windUp + 2.1, pitchSet},
    };
    return along(keys, seconds);
}

} // namespace hrd::app::scene

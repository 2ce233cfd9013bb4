#include "app/scene/figure/Gestures.h"

namespace hrd::app::scene {

Pose shoulderingPose(double seconds)
{
    const double sway = std::sin(seconds * 1.5);
    return {.hips = {0.07 * sway, 0, -0.03 - 0.03 * std::cos(seconds * 3)},
            .hipsYaw = -6,
            .chestYaw = -4 + 3 * sway,
            .headYaw = 9 * std::sin(seconds * 0.6),
            .lean = -3,
            .nod = -3,
            .leadHand = {-0.95, 0.25, 2.4},
            .rearHand = {1.2, 0.8, 3.15},
            .leadFoot = {-0.62, 0.15, 0},
            .rearFoot = {0.62, -0.1, 0},
            .batHeading = -68,
            .batRise = 42 + 3 * sway};
}

Pose callingPose(double seconds)
{
    Pose pose = shoulderingPose(seconds);
    pose.chestYaw += 10;
    pose.lean = -7;
    pose.nod = -7;
    pose.rearHand = {1.9, 1.0, 4.15};
    pose.batHeading = 25;
    pose.batRise = 38 + 2 * std::sin(seconds * 2);
    return pose;
}

Pose glaringPose(double seconds)
{
    Pose pose = shoulderingPose(seconds);
    pose.lean = 5;
    pose.nod = 3;
    pose.leadHand = {-1.25, 0.55, 2.5};
    pose.rearHand = {1.55, 0.9, 2.9 + 0.15 * std::cos(seconds * tau)};
    pose.mood = Mood::Frown;
    return pose;
}

Pose crouchingPose(double depth, double seconds)
{
    const double sway = std::sin(seconds * 2.2);
    return {.hips = {0.1 * sway, -0.3, -0.4 - 0.85 * depth},
            .lean = 26 - 10 * depth,
            .leadHand = glm::mix(Vec(-0.9, 0.6, 1.7), Vec(-0.4, 1.5, 2.5), depth),
            .rearHand = {0.9, 0.6, 1.7 - 0.5 * depth},
            .leadFoot = {-0.9, 0, 0},
            .rearFoot = {0.9, 0, 0}};
}

Pose stridingPose(double effort, double seconds)
{
    const double phase = seconds * std::lerp(8, 13, effort);
    const double swing = std::sin(phase);
    const double step = std::lerp(0.75, 1.25, effort) * swing;
    const double lift = std::lerp(0.3, 0.85, effort) * std::cos(phase);
    const double handHeight = std::lerp(2.25, 2.8, effort);
    return {.hips = {0, 0, -0.16 + std::lerp(0.12, 0.3, effort) * std::abs(std::cos(phase))},
            .hipsYaw = -9 * swing,
            .chestYaw = 12 * swing,
            .lean = 3 + 11 * effort,
            .leadHand = {-1.15, 0.35 - 0.7 * step, handHeight - 0.3 * effort * swing},
            .rearHand = {1.15, 0.35 + 0.7 * step, handHeight + 0.3 * effort * swing},
            .leadFoot = {-0.4, step, std::max(0.0, lift)},
            .rearFoot = {0.4, -step, std::max(0.0, -lift)}};
}

Pose leapingPose()
{
    return {.lean = -6,
            .nod = -22,
            .leadHand = {-0.3, -0.4, 6.2},
            .rearHand = {1.9, -0.2, 3.0},
            .leadFoot = {-0.5, -0.2, 0.1},
            .rearFoot = {0.8, 0.3, 1.0},
            .mood = Mood::Shout};
}

Pose beckoningPose(double seconds)
{
    const double wave = std::sin(seconds * 3);
    return {.hips = {0, 0, -0.12},
            .headYaw = 5 * wave,
            .lean = -3,
            .leadHand = {-2.3, 0.7, 2.7},
            .rearHand = {1.6 + 0.3 * wave, 0.3, 4.9},
            .leadFoot = {-0.8, 0, 0},
            .rearFoot = {0.8, 0, 0}};
}

Pose cheeringPose(double seconds)
{
    const double bounce = std::abs(std::sin(seconds * 4.5));
    const double air = std::max(0.0, 1.3 * bounce - 0.35);
    return {.hips = {0, 0, 1.3 * bounce - 0.35},
            .headYaw = 8 * std::sin(seconds * 2.25),
            .lean = -7,
            .nod = -10,
            .leadHand = {-1.75, 0.3, 4.2 + 1.5 * bounce},
            .rearHand = {1.75, 0.3, 4.2 + 1.5 * bounce},
            .leadFoot = {-0.65, -0.3 * air, 1.3 * air},
            .rearFoot = {0.65, -0.3 * air, 1.3 * air},
            .batRise = 65,
            .mood = Mood::Shout};
}

Pose slumpingPose(double seconds)
{
    return {.hips = {0, -0.15, -0.2},
            .headYaw = 14 * std::sin(seconds * 3),
            .lean = 24,
            .nod = 24,
            .leadHand = {-0.95, 0.65, 1.65},
            .rearHand = {1.05, 0.65, 1.7},
            .batHeading = 25,
            .batRise = -32,
            .mood = Mood::Frown};
}

Pose flooredPose(double seconds)
{
    return {.hips = {0, 0, -1.55},
            .headYaw = 18 * std::sin(seconds * 3.5),
            .lean = -18,
            .nod = 9 * std::cos(seconds * 3.5) - 4,
            .leadHand = {-1.5, -0.8, 0.5},
            .rearHand = {1.5, -0.8, 0.5},
            .leadFoot = {-1.0, 1.7, 0},
            .rearFoot = {1.0, 1.7, 0},
            .mood = Mood::Dazed};
}

} // namespace hrd::app::scene

#pragma once

#include "app/scene/shapes/Space.h"

#include <span>

namespace hrd::app::scene {

/// The first three are in the order of their joints. Dazed is a frown with the eyes shut.
enum class Mood { Smile, Shout, Frown, Dazed };

/// A pose for an athletic right-hander who stands at the origin; the skeleton fits it to the
/// others. Yaws are in degrees, anticlockwise from facing +y, and each is counted from the ground.
struct Pose
{
    /// From where they are when standing straight.
    Vec hips{};
    double hipsYaw = 0;
    double chestYaw = 0;
    double headYaw = 0;
    /// Forward, and downward.
    double lean = 0;
    double nod = 0;
    Vec leadHand{-1.2, 0.2, 2.2};
    Vec rearHand{1.2, 0.2, 2.2};
    Vec leadFoot{-0.5, 0, 0};
    Vec rearFoot{0.5, 0, 0};
    /// The bat is in the rear hand. Its heading is anticlockwise from +x, and may wind past 180°.
    double batHeading = 0;
    double batRise = 90;
    /// At 1 the lead hand is on the bat too.
    double grip = 0;
    /// At 1 the rear hand is exactly where it says, whatever the physique, to meet the ball.
    double exact = 0;
    Mood mood = Mood::Smile;
};

[[nodiscard]] Pose between(const Pose &from, const Pose &to, double share);

/// A pose at one time in an animation.
struct Keyframe
{
    double seconds = 0;
    Pose pose;
};

/// Moves evenly from keyframe to keyframe, and holds the first and the last.
[[nodiscard]] Pose along(std::span<const Keyframe> keys, double seconds);

} // namespace hrd::app::scene

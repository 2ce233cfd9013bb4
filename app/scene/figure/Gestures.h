#pragma once

#include "app/scene/figure/Pose.h"

// Poses that any figure can take. All of them face +y, and are animated by `seconds`.
namespace hrd::app::scene {

/// At ease, with the bat over one shoulder.
[[nodiscard]] Pose shoulderingPose(double seconds);
/// Points the bat at the fence.
[[nodiscard]] Pose callingPose(double seconds);
/// Tosses a ball in one hand.
[[nodiscard]] Pose glaringPose(double seconds);
/// Hands on knees at a `depth` of 0, and a catcher's squat at 1.
[[nodiscard]] Pose crouchingPose(double depth, double seconds);
/// A walk at an `effort` of 0, and a sprint at 1.
[[nodiscard]] Pose stridingPose(double effort, double seconds);
/// At full stretch, with the glove straight overhead.
[[nodiscard]] Pose leapingPose();
/// Holds something big out to the side in the lead hand, and waves with the other.
[[nodiscard]] Pose beckoningPose(double seconds);
[[nodiscard]] Pose cheeringPose(double seconds);
[[nodiscard]] Pose slumpingPose(double seconds);
/// Sitting on the ground, seeing stars.
[[nodiscard]] Pose flooredPose(double seconds);

} // namespace hrd::app::scene

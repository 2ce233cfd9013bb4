#pragma once

#include "app/scene/figure/Pose.h"

// A pitcher's poses. The plate is toward +y.
namespace hrd::app::scene {

[[nodiscard]] Pose setPose(double ambientSeconds);

/// From the start of the wind-up. The hand is at `release` when the ball leaves it, and a `tell`
/// kicks the leg high.
[[nodiscard]] Pose pitchingPose(double seconds, bool tell, const Vec &release);

} // namespace hrd::app::scene

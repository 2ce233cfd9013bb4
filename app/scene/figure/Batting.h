#pragma once

#include "app/scene/figure/Pose.h"

// A batter's poses. The plate is toward +x and the pitcher toward +y.
namespace hrd::app::scene {

/// From the batter's feet to the sweet spot at contact.
inline constexpr double batterReachFt = 3.7;

/// Waggling the bat, and coiled by a `load` from 0 to 1.
[[nodiscard]] Pose waitingPose(double load, double stride, double ambientSeconds);

/// What makes one swing look different from another.
struct SwingShape
{
    bool slap = false;
    double ballHeightFt = 3;
    /// How steeply the bat rises through the ball, from −1 to 1.
    double uppercut = 0;
};

/// The sweet spot meets the ball pacing::batLag into the swing.
[[nodiscard]] Pose swingingPose(const SwingShape &swing, double seconds);

} // namespace hrd::app::scene

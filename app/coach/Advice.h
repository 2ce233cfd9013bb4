#pragma once

#include "app/show/Playback.h"

namespace hrd::app {

/// The one thing that a batter should change.
enum class Advice {
    None,
    NoSwing,
    Early,
    Late,
    MoveLeft,
    MoveRight,
    HoldLonger,
    HoldLess,
    UseCharge,
    UseSlap,
    AimHigh,
    /// The swing was not early or late enough to turn the ball, or so much that it was a strike.
    PullMore,
    PullLess,
    PushMore,
    PushLess,
    /// No large mistake was made, but the ball stayed in the park.
    Close,
};

/// A charge below this costs too many feet.
inline constexpr double goodCharge = 0.85;

/// What went most wrong with a play that has been called. `chargePeaked` says whether the charge
/// had been full before the swing, which separates a charge held too long from one cut short.
[[nodiscard]] Advice adviceOn(const ShownPlay &play, bool chargePeaked);

} // namespace hrd::app

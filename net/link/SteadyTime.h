#pragma once

#include "game/core/GameClock.h"
#include "net/Namespace.h"

namespace hrd::net {

/// A reading of the steady clock, in the type that rooms and clients take.
[[nodiscard]] inline RealTime
realTimeOf(std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now())
{
    return std::chrono::duration_cast<RealTime>(time.time_since_epoch());
}

} // namespace hrd::net

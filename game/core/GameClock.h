#pragma once

#include "game/core/Units.h"

namespace hrd::game {

/// The reading of a steady clock, or of a test's fake one.
using RealTime = std::chrono::microseconds;

inline constexpr double maxTimeScale = 500;

/// Turns real time into a room's game time.
struct GameClock
{
    RealTime realStart{};
    Instant start{};
    double scale = 1;

    [[nodiscard]] Instant at(RealTime real) const
    {
        return start + Millis(std::llround(double((real - realStart).count()) * scale / 1000));
    }

    /// The game time that passes while a person or a network takes `real`.
    [[nodiscard]] Millis during(Millis real) const { return scaled(real, scale); }
};

} // namespace hrd::game

#pragma once

#include "app/Namespace.h"
#include "game/core/Units.h"

#include <optional>
#include <span>

namespace hrd::app {

/// The beats that a player taps along to. The first falls at time 0.
struct Metronome
{
    Millis period{};
    int beats = 0;
};

/// The result of a lag calibration.
struct LagEstimate
{
    /// How long after a beat the player's press comes; below 0 is before it.
    Millis lag{};
    /// Half of the presses that counted were within this of `lag`.
    Millis spread{};
    int counted = 0;
    bool operator==(const LagEstimate &) const = default;
};

/// How far `press` is from the nearest beat.
[[nodiscard]] Millis offBeat(Metronome metronome, Millis press);

/// Uses only the presses that agree with each other, one to a beat, so that strays, doubles and
/// missed beats do not pull the answer. Returns nothing if too few presses agree.
[[nodiscard]] std::optional<LagEstimate> estimateLag(Metronome metronome,
                                                     std::span<const Millis> presses);

} // namespace hrd::app

#pragma once

#include "game/content/Definitions.h"
#include "game/physics/Flight.h"

namespace hrd {

struct Carry
{
    double distanceFt = 0;
    double hangSeconds = 0;
};

/// A bot's feel for a fair fly ball: a rule of thumb fitted to fly(), and far quicker.
[[nodiscard]] Carry guessCarry(const Launch &launch, const Air &air);

/// Sidespin slices a ball: it lands this many times further off centre than it sets off.
inline constexpr double sliceFactor = 1.45;

} // namespace hrd

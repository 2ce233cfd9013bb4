#pragma once

#include "game/content/Definitions.h"
#include "game/physics/Flight.h"

namespace hrd::game {

/// Sidespin slices a ball: it lands this many times further off centre than it sets off.
inline constexpr double sliceFactor = 1.45;

/// How far a ball flies, and for how long.
struct Carry
{
    double distanceFt = 0;
    double hangSeconds = 0;
};

/// Estimates how far a fair fly ball goes in given air. It is fitted to fly(), and is far quicker.
class CarryEstimator
{
public:
    explicit CarryEstimator(const Air &air);

    [[nodiscard]] Carry of(const Launch &launch) const;

private:
    double m_warmth;
    double m_thinAir;
    /// What the wind adds to a ball that goes its way, as a vector.
    glm::dvec3 m_windFt;
};

} // namespace hrd::game

#include "game/bots/Carry.h"

#include "game/physics/Field.h"

#include <algorithm>

namespace hrd::game {

CarryEstimator::CarryEstimator(const Air &air)
    : m_warmth(1 + 8e-4 * (air.temperatureF - 70))
    , m_thinAir(1.5e-5 * air.elevationFt)
    , m_windFt(pointAt(air.windBearingDeg, 3.7 * air.windMph))
{
}

Carry CarryEstimator::of(const Launch &launch) const
{
    // Around a ball that leaves at 107 mph and 27°, slightly pulled, which goes the furthest.
    const double mph = launch.exitSpeedMph - 107;
    const double up = std::clamp(launch.angleDeg - 27, -20.0, 20.0);
    const double wide = launch.directionDeg * handedness(launch.side) + 7;
    const double spinLoss = 1 - 0.0001 * wide * wide;
    const double lightness = (1 - launch.gravityScale) / (0.5 + launch.gravityScale / 2);

    const double stillAirFt = (415 + 4.1 * mph) * (1 - 0.0009 * up * up) * spinLoss
                              * (1 + lightness * (0.56 - 0.02 * up));
    const double hangSeconds =
        (5.45 + 0.043 * mph) * (1 + 0.024 * up - 0.0007 * up * up) * spinLoss / launch.gravityScale;
    // A crosswind carries a ball that slices its way, and holds up one that slices into it.
    const double windFt = m_windFt.y + m_windFt.x * 0.04 * (wide + 2) * handedness(launch.side);
    const double thinAirGain = m_thinAir * (1 + 0.5 * lightness + 0.06 * up);
    return {stillAirFt * (m_warmth + thinAirGain) + windFt * hangSeconds / 5.2, hangSeconds};
}

} // namespace hrd::game

#pragma once

#include "app/show/Moment.h"
#include "game/content/Content.h"
#include "tests/Namespace.h"

// Moments for the stage, with no room or client behind them.
namespace hrd::test {

/// One pitch and what becomes of it.
struct StagedPlay
{
    Pitch pitch = fastball();
    /// With no launch, the batter takes the pitch.
    std::optional<Launch> launch = Launch{.exitSpeedMph = 106, .angleDeg = 28, .directionDeg = -12};

    [[nodiscard]] static Pitch fastball();
};

/// Four batters in the first park, with the first of them waiting at the plate.
[[nodiscard]] Moment stagedAtBat(const Content &content);

/// `moment` as it is so many seconds after the play's wind-up began.
[[nodiscard]] Moment during(const Content &content, Moment moment, const StagedPlay &play,
                            double seconds);

} // namespace hrd::test

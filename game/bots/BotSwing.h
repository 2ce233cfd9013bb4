#pragma once

#include "game/bots/Approach.h"
#include "game/bots/InputErrors.h"
#include "game/core/Random.h"

namespace hrd::game {

/// How far one swing is off what the batter meant.
struct SwingError
{
    double timingMs = 0;
    double placeInBats = 0;
    double chargeMs = 0;
};

[[nodiscard]] SwingError drawError(const InputErrors &errors, Random &random);

/// The input that a bot will give for one pitch, errors included. A person has the same controls.
struct SwingPlan
{
    /// It lets the pitch go by.
    bool take = false;
    bool slap = false;
    Aim aim = Aim::Level;
    double position = 0;
    /// When it lets go or slaps, counted from the start of the wind-up.
    Millis at{};
    /// How long it has charged by then.
    Millis held{};

    [[nodiscard]] Swing swing(const SwingTuning &tuning) const;
};

/// What a batter sees from the plate.
struct PlateView
{
    const Situation &now;
    const Bag &bag;
    Grounds grounds;
    Side side = Side::Right;
    std::span<const Glove> gloves;
};

[[nodiscard]] SwingPlan planSwing(const SwingTuning &tuning, const Approach &approach,
                                  const PlateView &view, const Pitch &pitch,
                                  const SwingError &error);

} // namespace hrd::game

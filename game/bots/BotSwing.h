#pragma once

#include "game/bots/Approach.h"
#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// The input that a bot will give for one pitch, errors included. A person has the same controls.
struct SwingPlan
{
    bool slap = false;
    Aim aim = Aim::Level;
    double position = 0;
    /// When it lets go or slaps, counted from the start of the wind-up.
    Millis at{};
    /// How long it has charged by then.
    Millis held{};
};

/// Plans the swing at `pitch`, which must be the pitch in flight.
[[nodiscard]] SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch,
                                  const Bot &bot);

/// The same, for a caller who has kept chooseApproach()'s answer for this batter and inning.
[[nodiscard]] SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch,
                                  const Bot &bot, const Approach &approach);

} // namespace hrd::game

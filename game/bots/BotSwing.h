#pragma once

#include "game/bots/Approach.h"
#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// What a bot's hands will do, errors included. These are a person's inputs, no more.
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

/// For `pitch`, the one in flight in the run's turn.
[[nodiscard]] SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch,
                                  const Bot &bot);

/// The same, for a caller who has kept chooseApproach()'s answer for this batter and inning.
[[nodiscard]] SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch,
                                  const Bot &bot, const Approach &approach);

} // namespace hrd::game

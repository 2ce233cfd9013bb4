#pragma once

#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// What a batter sets out to do at the plate.
struct Approach
{
    Aim aim = Aim::Level;
    /// Where they mean to send the ball: below 0 is pulled.
    double pushDeg = 0;
    /// The batter slaps until this many runners are on base.
    int runners = 0;
    bool operator==(const Approach &) const = default;
};

/// The approach that suits the team's builds, the park and the pitcher. It reads nothing that
/// changes from one pitch to the next, so it holds for an inning.
[[nodiscard]] Approach chooseApproach(const Content &content, const RunState &run,
                                      const Player &batter, const Bot &bot);

} // namespace hrd::game

#pragma once

#include "game/core/Random.h"
#include "game/run/Perks.h"

namespace hrd::game {

/// A pitch of that pitcher's, with the park's ball and the boss's, before any batter's perks.
[[nodiscard]] Pitch drawPitch(const Content &content, const RunSetup &setup, const Pitcher &pitcher,
                              Random random);

/// What a pitch depends on, of whoever faces it.
struct Hitter
{
    const Batter &stats;
    Difficulty difficulty = Difficulty::Rookie;
    bool assist = false;
    const Perks &perks;
    const Facts &facts;
};

/// Sets how long the pitch takes, how much room it leaves, and how much of it can be seen.
void fitToHitter(Pitch &pitch, const Tuning &tuning, const Hitter &hitter);

} // namespace hrd::game

#pragma once

#include "game/bots/Bot.h"

#include <array>

namespace hrd::game {

/// The standard deviations of a bot's input. They are assumptions, not measurements of people, and
/// the game is never balanced by changing them.
struct InputErrors
{
    double timingMs = 0;
    double placeInBats = 0;
    double chargeMs = 0;
};

[[nodiscard]] inline InputErrors errorsOf(Skill skill, int inning, bool boss)
{
    constexpr std::array bySkill{InputErrors{50, 0.20, 150}, InputErrors{30, 0.12, 90},
                                 InputErrors{15, 0.06, 45}};
    const InputErrors &calm = bySkill.at(std::size_t(skill));
    const double nerves = (1 + 0.02 * (inning - 1)) * (boss ? 1.1 : 1);
    return {calm.timingMs * nerves, calm.placeInBats * nerves, calm.chargeMs * nerves};
}

} // namespace hrd::game

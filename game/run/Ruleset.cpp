#include "game/run/Ruleset.h"

namespace hrd::game {

Ruleset rulesetFor(Mode mode)
{
    switch (mode) {
    case Mode::Coop:
        break;
    case Mode::Solo:
        return {.multiplayer = false,
                .startsAtOnce = true,
                .timeLimits = false,
                .teamItems = false,
                .soloRecords = true};
    case Mode::Practice:
        return {.multiplayer = false,
                .startsAtOnce = true,
                .autoPlayBall = true,
                .intro = false,
                .timeLimits = false,
                .endless = true,
                .teamItems = false,
                .saved = false,
                .recorded = false,
                .paid = false};
    }
    return {};
}

} // namespace hrd::game

#include "game/run/Ruleset.h"

namespace hrd::game {

const Ruleset &rulesetFor(Mode mode)
{
    static const Ruleset coop;
    static const Ruleset solo{.multiplayer = false,
                              .startsAtOnce = true,
                              .timeLimits = false,
                              .teamItems = false,
                              .soloRecords = true};
    static const Ruleset practice{.multiplayer = false,
                                  .startsAtOnce = true,
                                  .autoPlayBall = true,
                                  .intro = false,
                                  .timeLimits = false,
                                  .endless = true,
                                  .teamItems = false,
                                  .saved = false,
                                  .recorded = false,
                                  .paid = false};
    switch (mode) {
    case Mode::Coop:
        break;
    case Mode::Solo:
        return solo;
    case Mode::Practice:
        return practice;
    }
    return coop;
}

} // namespace hrd::game

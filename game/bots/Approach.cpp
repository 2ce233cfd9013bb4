#include "game/bots/Approach.h"

#include "game/bots/Forecast.h"

namespace hrd::game {

Approach chooseApproach(const Content &content, const RunState &run, const Player &batter,
                        const Bot &bot)
{
    const Perks perks(content, run, batter);
    Build build{.items = int(batter.items.size())};
    for (const ActivePerk &active : perks.all())
        build.perks.push_back({active.perk, active.source});
    const Forecaster forecaster(content, run, batter, bot, Horizon::ThisInning);
    return forecaster.best(build).approach;
}

} // namespace hrd::game

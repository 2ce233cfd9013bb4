#include "game/bots/BotShop.h"

#include "game/bots/Shopper.h"

namespace hrd::game {

std::optional<ShopRequest> nextDeal(const Content &content, const RunState &run, const Player &me,
                                    const Bot &bot)
{
    return Shopper(content, run, me, bot).nextDeal();
}

} // namespace hrd::game

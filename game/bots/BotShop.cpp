#include "game/bots/BotShop.h"

#include "game/run/Shop.h"

namespace hrd {

std::optional<ShopRequest> nextDeal(const Content &content, const RunState &run, const Player &me,
                                    const Bot &bot)
{
    if (bot.strategy == Strategy::NoBuy)
        return std::nullopt;
    for (const Offer &offer : me.stall.offers) {
        const ShopRequest buy{.inning = run.inning, .action = Deal::Buy, .itemId = offer.itemId};
        if (decide(content, run, me.seat.id, buy).refusal == Refusal::None)
            return buy;
    }
    return std::nullopt;
}

} // namespace hrd

#pragma once

#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

#include <optional>

// How a bot swaps items with a teammate in the shop.
namespace hrd::game {

/// What a swap adds to each side's worth, as an Appraiser counts it.
struct SwapGains
{
    SwapOffer offer;
    double giver = 0;
    double taker = 0;
};

/// Every swap that the rules allow between two players.
[[nodiscard]] std::vector<SwapGains> weighSwaps(const Content &content, const RunState &run,
                                                const Player &giver, const Player &taker,
                                                const Bot &bot);

/// It accepts what does the team no harm, whoever gains.
[[nodiscard]] SwapAnswer answerSwap(const Content &content, const RunState &run,
                                    const SwapOffer &offer, const Bot &bot);

/// The swap with a person that helps the team most, if it helps that person too.
[[nodiscard]] std::optional<SwapOffer> proposeSwap(const Content &content, const RunState &run,
                                                   const Player &me, const Bot &bot);

} // namespace hrd::game

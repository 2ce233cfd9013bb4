#include "game/bots/Trader.h"

#include "game/bots/Appraiser.h"
#include "game/run/Swaps.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Two rehearsals can differ by this much through luck alone.
constexpr double swapMargin = 0.05;

double gainFrom(const Content &content, Appraiser &appraiser, Player player, std::size_t slot,
                const OwnedItem &item)
{
    const double before = appraiser.worthOf(player);
    player.items.at(slot) = item;
    return appraiser.worthWith(player, findOrFirst(content.items, item.id).perks) - before;
}

} // namespace

std::vector<SwapGains> weighSwaps(const Content &content, const RunState &run, const Player &giver,
                                  const Player &taker, const Bot &bot)
{
    Appraiser ofGiver(content, run, giver, bot);
    Appraiser ofTaker(content, run, taker, bot);
    std::vector<SwapGains> swaps;
    for (std::size_t given = 0; given < giver.items.size(); ++given) {
        for (std::size_t taken = 0; taken < taker.items.size(); ++taken) {
            const SwapOffer offer{run.inning, giver.seat.id, taker.seat.id, giver.items[given].id,
                                  taker.items[taken].id};
            if (obstacleTo(content, run, offer) == Refusal::None)
                swaps.push_back({offer,
                                 gainFrom(content, ofGiver, giver, given, taker.items[taken]),
                                 gainFrom(content, ofTaker, taker, taken, giver.items[given])});
        }
    }
    return swaps;
}

SwapAnswer answerSwap(const Content &content, const RunState &run, const SwapOffer &offer,
                      const Bot &bot)
{
    const Player *giver = run.player(offer.player);
    const Player *me = run.player(offer.to);
    // Among bots alone a swap would race with their shopping, and change the run with its speed.
    if (!giver || !me || giver->seat.bot)
        return {offer, false};
    const std::vector<SwapGains> swaps = weighSwaps(content, run, *giver, *me, bot);
    const auto swap = std::ranges::find(swaps, offer, &SwapGains::offer);
    return {offer, swap != swaps.end() && swap->giver + swap->taker > -swapMargin};
}

std::optional<SwapOffer> proposeSwap(const Content &content, const RunState &run, const Player &me,
                                     const Bot &bot)
{
    std::optional<SwapOffer> best;
    double bestGain = swapMargin;
    for (const Player &other : run.players) {
        if (other.seat.bot || other.seat.id == me.seat.id || run.table.offerTo(other.seat.id))
            continue;
        for (const SwapGains &swap : weighSwaps(content, run, me, other, bot)) {
            if (swap.taker > 0 && swap.giver + swap.taker > bestGain) {
                best = swap.offer;
                bestGain = swap.giver + swap.taker;
            }
        }
    }
    return best;
}

} // namespace hrd::game

#include "game/run/Swaps.h"

#include "game/run/Feats.h"

#include <algorithm>

namespace hrd::game {

Refusal obstacleTo(const Content &content, const RunState &run, const SwapOffer &offer)
{
    const Player *giver = run.player(offer.player);
    const Player *taker = run.player(offer.to);
    const auto holds = [](const Player *player, const std::string &id) {
        return std::ranges::count(player->items, id, &OwnedItem::id) > 0;
    };
    if (run.phase != Phase::Shop || offer.inning != run.inning || !giver || !taker || giver == taker
        || !taker->seat.isIn() || !holds(giver, offer.give) || !holds(taker, offer.take))
        return Refusal::Stale;
    for (const PlayerId id : run.table.swapped) {
        if (id == offer.player || id == offer.to)
            return Refusal::SwapLimit;
    }
    const auto mayMove = [&](const std::string &id, const Player *to) {
        const Item *item = find(content.items, id);
        return item && item->rarity != Rarity::Legendary && !holds(to, id);
    };
    return mayMove(offer.give, taker) && mayMove(offer.take, giver) ? Refusal::None
                                                                    : Refusal::CannotSwap;
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const SwapOffer &command)
{
    SwapOffer offer = command;
    offer.player = sender;
    const SwapOffer *earlier = run.table.offerFrom(sender);
    if (offer.to == nobody)
        return earlier && run.phase == Phase::Shop && offer.inning == run.inning
                   ? Decision::log(SwapOffer{run.inning, sender})
                   : Decision::refuse();
    if (earlier && *earlier == offer)
        return Decision::refuse();
    const Refusal refusal = obstacleTo(content, run, offer);
    return refusal == Refusal::None ? Decision::log(offer) : Decision::refuse(refusal);
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const SwapAnswer &command)
{
    const SwapOffer &offer = command.offer;
    if (run.phase != Phase::Shop || offer.to != sender
        || std::ranges::count(run.table.offers, offer) == 0)
        return Decision::refuse();
    Decision decision = Decision::log(command);
    if (!command.accepted)
        return decision;
    if (const Refusal refusal = obstacleTo(content, run, offer); refusal != Refusal::None)
        return Decision::refuse(refusal);
    for (const PlayerId id : {offer.player, offer.to})
        addFeatProgress(decision.events, content, run, *run.player(id), Occasion::Swap);
    return decision;
}

} // namespace hrd::game

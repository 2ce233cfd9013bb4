#include "game/run/TeamState.h"

#include <algorithm>

namespace hrd::game {

int Table::pledgedFor(const std::string &workId) const
{
    int total = 0;
    for (const Pledge &pledge : pledges)
        addCapped(total, pledge.workId == workId ? pledge.coins : 0);
    return total;
}

Pledge Table::pledgeOf(PlayerId player) const
{
    const auto found = std::ranges::find(pledges, player, &Pledge::player);
    return found == pledges.end() ? Pledge() : *found;
}

const Offer *Table::funded() const
{
    const auto found = std::ranges::find_if(
        works, [this](const Offer &work) { return pledgedFor(work.itemId) >= work.price; });
    return found == works.end() ? nullptr : &*found;
}

const SwapOffer *Table::offerFrom(PlayerId player) const
{
    const auto found = std::ranges::find(offers, player, &SwapOffer::player);
    return found == offers.end() ? nullptr : &*found;
}

const SwapOffer *Table::offerTo(PlayerId player) const
{
    const auto found = std::ranges::find(offers, player, &SwapOffer::to);
    return found == offers.end() ? nullptr : &*found;
}

} // namespace hrd::game

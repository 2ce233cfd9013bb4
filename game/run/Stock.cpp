#include "game/run/Stock.h"

#include <string_view>

namespace hrd::game {

namespace {

/// What a legendary item is worth beyond a rare one. It is never for sale, but it can be sold.
constexpr int legendaryPremium = 4;

template <typename Definition>
Stock<Definition> stockOfAll(const Content &content, const std::vector<Definition> &definitions)
{
    std::vector<const Definition *> cards;
    cards.reserve(definitions.size());
    for (const Definition &definition : definitions)
        cards.push_back(&definition);
    return {content.tuning.shop, std::move(cards)};
}

} // namespace

Stock<Item> itemStock(const Content &content, const RunState &run, const Seat &seat, const Kit &kit,
                      ItemKind kind, Range range)
{
    std::vector<std::string_view> unlocks(seat.unlocks.begin(), seat.unlocks.end());
    std::ranges::sort(unlocks);
    const bool teamItems = run.rules().teamItems && run.players.size() > 1;
    const auto isStocked = [&](const Item &item) {
        return range == Range::AllFamilies || item.family.empty() || run.families.empty()
               || std::ranges::count(run.families, item.family) > 0;
    };

    std::vector<const Item *> cards;
    cards.reserve(content.items.size());
    for (const Item &item : content.items) {
        if (item.kind == kind && item.sold && (teamItems || !item.team) && isStocked(item)
            && (item.unlockCost == 0
                || std::ranges::binary_search(unlocks, std::string_view(item.id))))
            cards.push_back(&item);
    }
    std::erase(cards, find(content.items, kit.bat.id));
    for (const OwnedItem &owned : kit.items)
        std::erase(cards, find(content.items, owned.id));
    return {content.tuning.shop, std::move(cards)};
}

Stock<BagBall> ballStock(const Content &content)
{
    return stockOfAll(content, content.bagBalls);
}

Stock<Trick> trickStock(const Content &content)
{
    return stockOfAll(content, content.tricks);
}

int listPrice(const Content &content, const Item &item)
{
    const std::vector<int> &prices = content.tuning.shop.prices;
    return item.rarity == Rarity::Legendary ? prices.back() + legendaryPremium
                                            : prices.at(std::size_t(item.rarity));
}

OwnedItem boughtAt(const Item &item, int price)
{
    return {item.id, price / 2};
}

} // namespace hrd::game

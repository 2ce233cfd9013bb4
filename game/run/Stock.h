#pragma once

#include "game/content/Content.h"
#include "game/core/Random.h"
#include "game/run/RunState.h"

#include <array>

namespace hrd::game {

/// The cards of one kind that a player may be given, of which each draw takes one out.
template <typename Definition>
class Stock
{
public:
    Stock(const ShopTuning &shop, std::vector<const Definition *> cards)
        : m_shop(shop)
        , m_cards(std::move(cards))
    {
    }

    [[nodiscard]] bool isEmpty() const { return m_cards.empty(); }

    /// Null if none is left. Each rarity has a fixed share of the draws, so that adding commons
    /// makes rares no rarer. A legendary card is never drawn this way.
    const Definition *draw(Random &random)
    {
        std::array<int, rarities> counts{};
        for (const Definition *card : m_cards)
            counts.at(std::size_t(card->rarity)) += 1;
        std::array<double, rarities> weights{};
        for (std::size_t rarity = 0; rarity < m_shop.rarityWeights.size(); ++rarity)
            weights.at(rarity) = m_shop.rarityWeights[rarity] / std::max(counts.at(rarity), 1);
        return drawBy(random, weights);
    }

    /// Null if none of that rarity is left.
    const Definition *draw(Random &random, Rarity rarity)
    {
        std::array<double, rarities> weights{};
        weights.at(std::size_t(rarity)) = 1;
        return drawBy(random, weights);
    }

private:
    static constexpr std::size_t rarities = std::size_t(Rarity::Legendary) + 1;

    const Definition *drawBy(Random &random, const std::array<double, rarities> &weights)
    {
        const auto weightOf = [&](const Definition *card) {
            return weights.at(std::size_t(card->rarity));
        };
        if (std::ranges::none_of(m_cards, weightOf))
            return nullptr;
        const Definition *drawn = random.pick(m_cards, weightOf);
        std::erase(m_cards, drawn);
        return drawn;
    }

    const ShopTuning &m_shop;
    std::vector<const Definition *> m_cards;
};

/// Whether a player must open the item, ball or trick before a shop offers it to them.
[[nodiscard]] bool needsUnlock(const auto &card)
{
    if constexpr (requires { card.unlockCost; })
        return card.unlockCost > 0 || !card.feat.empty();
    else
        return !card.feat.empty();
}

/// Legendary items, and rewards for a boss, come from every family.
enum class Range { StockedFamilies, AllFamilies };

/// The items or the bats that the player has unlocked, can use and does not hold.
[[nodiscard]] Stock<Item> itemStock(const Content &content, const RunState &run, const Seat &seat,
                                    const Kit &kit, ItemKind kind,
                                    Range range = Range::StockedFamilies);
[[nodiscard]] Stock<BagBall> ballStock(const Content &content, const RunState &run,
                                       const Seat &seat);
[[nodiscard]] Stock<Trick> trickStock(const Content &content, const RunState &run,
                                      const Seat &seat);

/// The item's price before any discount.
[[nodiscard]] int listPrice(const Content &content, const Item &item);

/// The item as its buyer holds it, with what it will sell for.
[[nodiscard]] OwnedItem boughtAt(const Item &item, int price);

} // namespace hrd::game

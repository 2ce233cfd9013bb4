#pragma once

#include "game/bots/FactOdds.h"
#include "game/content/Definitions.h"

#include <algorithm>
#include <vector>

namespace hrd::game {

/// Whether the perk tests or counts any of these facts.
[[nodiscard]] inline bool asksAbout(const Perk &perk, std::initializer_list<Fact> facts)
{
    const auto isOne = [facts](Fact fact) { return std::ranges::find(facts, fact) != facts.end(); };
    return (perk.per && isOne(*perk.per))
           || std::ranges::any_of(perk.when, isOne, &Condition::fact);
}

/// A perk in a Build, with its item's counter.
struct WeighedPerk
{
    const Perk *perk = nullptr;
    const Card *source = nullptr;
    int stacks = 0;
    /// How many batters it works on.
    double weight = 1;
    bool operator==(const WeighedPerk &) const = default;
};

/// Perks that a bot has, or is thinking of having.
struct Build
{
    std::vector<WeighedPerk> perks;
    int items = 0;
    int coins = 0;
    bool operator==(const Build &) const = default;

    [[nodiscard]] bool asksAbout(std::initializer_list<Fact> facts) const
    {
        return std::ranges::any_of(
            perks, [&](const WeighedPerk &each) { return game::asksAbout(*each.perk, facts); });
    }

    void noteIn(FactOdds &odds) const
    {
        odds[Fact::Items] = Distribution::exactly(items);
        odds[Fact::Coins] = Distribution::exactly(coins);
    }

    /// Calls `value(effect, amount)` for each perk on `trigger` with an effect of `Group`, such as
    /// ShopEffect. The amount is the perk's average, with its item's counter as it stands. `value`
    /// should switch over the effect with no default.
    template <typename Group>
    void valueEach(Trigger trigger, const FactOdds &odds, auto value) const
    {
        for (const WeighedPerk &each : perks) {
            if (each.perk->on != trigger)
                continue;
            if (const std::optional<Group> effect = infoOf(each.perk->effect).in<Group>())
                value(*effect, each.weight * odds.expected(*each.perk, each.stacks));
        }
    }
};

} // namespace hrd::game

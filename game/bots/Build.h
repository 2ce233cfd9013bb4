#pragma once

#include "game/bots/Odds.h"
#include "game/content/Definitions.h"

#include <algorithm>
#include <vector>

namespace hrd::game {

[[nodiscard]] inline bool asksAbout(const Perk &perk, std::initializer_list<Fact> facts)
{
    const auto isOne = [facts](Fact fact) { return std::ranges::find(facts, fact) != facts.end(); };
    return (perk.per && isOne(*perk.per))
           || std::ranges::any_of(perk.when, isOne, &Condition::fact);
}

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

    void noteIn(Odds &odds) const
    {
        odds[Fact::Items] = Spread::exactly(items);
        odds[Fact::Coins] = Spread::exactly(coins);
    }

    /// The average total of an effect, with every counter as it stands.
    [[nodiscard]] double sum(Trigger trigger, Effect effect, const Odds &odds) const
    {
        double total = 0;
        for (const WeighedPerk &each : perks) {
            if (each.perk->effect == effect && each.perk->on == trigger)
                total += each.weight * odds.expected(*each.perk, each.stacks);
        }
        return total;
    }
};

} // namespace hrd::game

#pragma once

#include "game/bots/Odds.h"
#include "game/content/Definitions.h"

#include <algorithm>
#include <vector>

namespace hrd {

[[nodiscard]] inline bool asksAbout(const Perk &perk, std::initializer_list<Fact> facts)
{
    return std::ranges::any_of(facts, [&](Fact fact) {
        return perk.per == fact || std::ranges::count(perk.when, fact, &Condition::fact) > 0;
    });
}

struct WeighedPerk
{
    const Perk *perk = nullptr;
    const Card *source = nullptr;
    int stacks = 0;
    /// How many batters it works on.
    double weight = 1;
};

/// Perks that a bot has, or is thinking of having.
struct Build
{
    std::vector<WeighedPerk> perks;
    int items = 0;
    int coins = 0;

    [[nodiscard]] bool asksAbout(std::initializer_list<Fact> facts) const
    {
        return std::ranges::any_of(
            perks, [&](const WeighedPerk &each) { return hrd::asksAbout(*each.perk, facts); });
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

} // namespace hrd

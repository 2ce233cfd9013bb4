#pragma once

#include "game/run/Facts.h"
#include "game/run/Slots.h"

namespace hrd::game {

/// No perk, and no sum of perks, adds or takes more than this many of anything but points.
inline constexpr double maxPerkAmount = 1e6;

/// A sum of perks' amounts as a count: rounded down, and within maxPerkAmount.
[[nodiscard]] inline int wholeAmount(double sum)
{
    // The nudge keeps 0.2 counted five times from rounding down to 0.
    return int(std::floor(std::clamp(sum, -maxPerkAmount, maxPerkAmount) + 1e-9));
}

/// One perk's amount as a count: rounded to the nearest, and within maxPerkAmount.
[[nodiscard]] inline int nearestAmount(double amount)
{
    return int(std::lround(std::clamp(amount, -maxPerkAmount, maxPerkAmount)));
}

/// A perk that works on someone's play, and where it comes from.
struct ActivePerk
{
    const Perk *perk = nullptr;
    /// The card that gets the credit, and the one that the perk is written on. They differ when the
    /// first copies the second.
    const Card *source = nullptr;
    const Card *origin = nullptr;
    PlayerId owner = nobody;
    /// Where those two lie in the kit of the player whom the perk works on.
    int slot = noSlot;
    int originSlot = noSlot;
    /// The origin's counter and uses, and how many of its family its owner holds.
    int stacks = 0;
    int uses = 0;
    int kin = 0;
    /// A copy reads the origin's counter and uses, and never changes them or any item.
    bool isCopy = false;

    /// The perk's amount, or nothing if it is used up, a condition fails or its `per` fact is 0.
    [[nodiscard]] std::optional<double> amount(const Facts &facts) const
    {
        const auto valueOf = [&](Fact fact) {
            return fact == Fact::Stacks ? stacks : fact == Fact::Kin ? kin : facts[fact];
        };
        if (perk->limit > 0 && uses >= perk->limit)
            return std::nullopt;
        for (const Condition &condition : perk->when) {
            if (!condition.holdsFor(valueOf(condition.fact)))
                return std::nullopt;
        }
        if (!perk->per)
            return perk->amount;
        const double count = valueOf(*perk->per);
        if (count == 0)
            return std::nullopt;
        // ×1.5 counted twice is ×2: a factor grows by its part above 1.
        return infoOf(perk->effect).isFactor() ? 1 + (perk->amount - 1) * count
                                               : perk->amount * count;
    }
};

/// A perk that fires, and its amount.
struct Firing
{
    ActivePerk active;
    double amount = 0;

    /// Its effect, if that is one of `Group`.
    template <typename Group>
    [[nodiscard]] std::optional<Group> effect() const
    {
        return infoOf(active.perk->effect).in<Group>();
    }
};

} // namespace hrd::game

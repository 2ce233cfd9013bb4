#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"

namespace hrd::app {

/// The kind of card that a perk is written on.
struct PerkHolder
{
    /// Other is a batter, a park or a pitcher. PitchedBall is a park's or a boss's.
    enum Kind { Other, Item, PitchedBall, BagBall, Trick, Modifier };

    Kind kind = Other;
    /// Of a trick.
    TrickUse use = TrickUse::Plate;
    Duration lasts = Duration::Instant;
};

[[nodiscard]] PerkHolder perkHolderOf(const Card &other);
[[nodiscard]] PerkHolder perkHolderOf(const Item &item);
[[nodiscard]] PerkHolder perkHolderOf(const Ball &ball);
[[nodiscard]] PerkHolder perkHolderOf(const BagBall &ball);
[[nodiscard]] PerkHolder perkHolderOf(const Trick &trick);
[[nodiscard]] PerkHolder perkHolderOf(const Modifier &modifier);

/// A key of a perk or of a card, and what is wrong with it.
struct KeyMistake
{
    std::string key;
    std::string cause;
};

/// Whatever would make a perk do nothing, or something other than it says.
[[nodiscard]] std::vector<KeyMistake> mistakesIn(const Perk &perk, const PerkHolder &holder,
                                                 const Content &content);

} // namespace hrd::app

#pragma once

#include "game/run/Loadout.h"

// Drawing what a shop offers.
namespace hrd::game {

/// What a trick sells for.
inline constexpr int trickSellPrice = 1;

/// What perks change about a player's offers.
struct ShopExtras
{
    double discount = 0;
    double freeRerolls = 0;
    double offers = 0;
};

[[nodiscard]] ShopExtras shopExtrasOf(const Loadout &loadout);

/// A player's offers after that many rerolls: some items, and one bat, ball or trick.
[[nodiscard]] Stall layOut(const Content &content, const RunState &run, const Seat &seat,
                           const Loadout &loadout, int rerolls);

/// Adds the free pick that a cleared inning gives, and the rewards if its pitcher was a boss.
void addFreeCards(Stall &stall, const Content &content, const RunState &run, const Seat &seat,
                  const Kit &kit);

} // namespace hrd::game

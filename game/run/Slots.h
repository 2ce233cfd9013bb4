#pragma once

#include "game/content/Perk.h"
#include "game/run/Kit.h"

#include <bitset>

namespace hrd::game {

/// Where a card lies in a kit. Items have the slots from 0, left to right.
inline constexpr int batSlot = maxItemSlots;
/// The bag's ball that is being pitched.
inline constexpr int ballSlot = batSlot + 1;
inline constexpr int pocketSlot = ballSlot + 1;
/// For the cards of the park, the pitcher and teammates, and for tricks.
inline constexpr int noSlot = pocketSlot + 1;

using SlotSet = std::bitset<noSlot + 1>;

/// The slots that `which` names, seen from the slot `from`, in a kit with that many items. First
/// and Last name `span` items.
[[nodiscard]] SlotSet slotsOf(Which which, int from, int items, int span = 1);

} // namespace hrd::game

#include "game/run/Slots.h"

#include <algorithm>

namespace hrd::game {

SlotSet slotsOf(Which which, int from, int items, int span)
{
    SlotSet slots;
    const auto addItems = [&](int first, int last) {
        for (int slot = std::max(first, 0); slot <= std::min(last, items - 1); ++slot)
            slots.set(std::size_t(slot));
    };
    switch (which) {
    case Which::Self:
        slots.set(std::size_t(from), from != noSlot);
        break;
    case Which::Left:
    case Which::Right:
        if (const int slot = from + (which == Which::Left ? -1 : 1); from < items)
            addItems(slot, slot);
        break;
    case Which::First:
        addItems(0, span - 1);
        break;
    case Which::Last:
        addItems(items - span, items - 1);
        break;
    case Which::Bat:
        slots.set(batSlot);
        break;
    case Which::Ball:
        slots.set(ballSlot);
        break;
    case Which::Items:
        addItems(0, items - 1);
        break;
    }
    return slots;
}

} // namespace hrd::game

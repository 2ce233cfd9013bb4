#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

namespace hrd {

/// Before any discount.
[[nodiscard]] int listPrice(const Content &content, const Item &item);

/// Pays a player for the inning just cleared, and draws their offers.
[[nodiscard]] ShopOpen openShop(const Content &content, const RunState &run, const Player &player);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const ShopRequest &command);

} // namespace hrd

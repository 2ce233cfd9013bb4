#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// The item's price before any discount.
[[nodiscard]] int listPrice(const Content &content, const Item &item);

/// The item as its buyer holds it, with what it will sell for.
[[nodiscard]] OwnedItem boughtAt(const Item &item, int price);

[[nodiscard]] int payForOuts(const ShopTuning &shop, int outsLeft);
[[nodiscard]] int interestOn(const ShopTuning &shop, int coins);

/// Pays a player for the inning just cleared, and draws their offers.
[[nodiscard]] ShopOpen openShop(const Content &content, const RunState &run, const Player &player);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const ShopRequest &command);

} // namespace hrd::game

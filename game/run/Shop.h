#pragma once

#include "game/run/Commands.h"
#include "game/run/Stock.h"

namespace hrd::game {

[[nodiscard]] int payForOuts(const ShopTuning &shop, int outsLeft);
[[nodiscard]] int interestOn(const ShopTuning &shop, int coins);

/// Pays a player for the inning just cleared, and draws their offers.
[[nodiscard]] ShopOpen openShop(const Content &content, const RunState &run, const Player &player);

/// Does so for everyone who has not left, and offers the team any works that are due.
[[nodiscard]] std::vector<Event> openShops(const Content &content, const RunState &run);

[[nodiscard]] Decision decide(const Content &content, const RunState &run, PlayerId sender,
                              const ShopRequest &command);

/// The same for a `player` who may differ from the run's, as when a bot thinks one deal ahead.
[[nodiscard]] Decision decideDeal(const Content &content, const RunState &run, const Player &player,
                                  const ShopRequest &command);

} // namespace hrd::game

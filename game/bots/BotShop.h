#pragma once

#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// The bot's next deal in the open shop, which the rules will accept; nothing once it is ready.
/// It never depends on what teammates do in the same shop, since that arrives in no fixed order.
[[nodiscard]] std::optional<ShopRequest> nextDeal(const Content &content, const RunState &run,
                                                  const Player &me, const Bot &bot);

} // namespace hrd::game

#pragma once

#include "game/bots/Bot.h"
#include "game/run/RunState.h"

#include <optional>

// What a bot does in the stands.
namespace hrd::game {

/// Its try at a catch, with the same error in timing as at the plate.
[[nodiscard]] Catch tryToCatch(const RunState &run, const Bot &bot, const CatchChance &chance);

/// Moves its glove to where its teammates' home runs have landed, unless it is there or has none.
/// A bot does this in the shop, where the move cannot race with a pitch.
[[nodiscard]] std::optional<CallShot> placeGlove(const RunState &run, const Player &me);

} // namespace hrd::game

#pragma once

#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

#include <optional>
#include <string>
#include <vector>

// What a bot makes of dares and ballpark works.
namespace hrd::game {

/// For each dare before the inning on the map, the chance that a team of such players wins it.
[[nodiscard]] std::vector<double> chancesOfDares(const Content &content, const RunState &run,
                                                 const Player &me, const Bot &bot);

/// The id of the dare that it expects the most coins from; empty if it expects to lose on each.
[[nodiscard]] std::string chooseDare(const Content &content, const RunState &run, const Player &me,
                                     const Bot &bot);

/// The id of the first work on offer that is worth a player's share, or empty. It reads nothing
/// that changes in a shop, so all the bots of a team agree without a word.
[[nodiscard]] std::string favouriteWork(const Content &content, const RunState &run);

/// The pledge that it wants to make now, if any. It pays its share of the work that a person has
/// chosen, and otherwise of the favourite.
[[nodiscard]] std::optional<Pledge> nextPledge(const Content &content, const RunState &run,
                                               const Player &me, const Bot &bot,
                                               const std::string &favourite);

} // namespace hrd::game

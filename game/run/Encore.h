#pragma once

#include "game/content/Content.h"
#include "game/run/RunState.h"

#include <optional>

// The rules of an encore: a few quick balls for each player who did not bat in a cleared inning.
namespace hrd::game {

/// Whom the inning on the map would owe an encore, as it starts.
[[nodiscard]] std::vector<PlayerId> encoresFor(const Content &content, const RunState &run);

/// The next encore, if a player who is in is still owed one.
[[nodiscard]] std::optional<TurnStart> nextEncore(const Content &content, const RunState &run);

/// The batter's items, with plain balls and no tricks.
[[nodiscard]] Kit encoreKit(const Player &batter);

/// Keeps only the call of a judged play. It uses up a ball, and a home run may pay a coin.
[[nodiscard]] PlayFeed encorePlay(const Content &content, const RunState &run,
                                  const PlayFeed &judged);

} // namespace hrd::game

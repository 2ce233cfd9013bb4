#pragma once

#include "game/content/Content.h"
#include "game/run/RoomState.h"

#include <vector>

// The rules of playing on after a win. Extra innings are a run of their own, so the won run stays
// as it ended: it is paid, saved and replayed like any other.
namespace hrd::game {

/// Whether the room holds a won run that can go on.
[[nodiscard]] bool offersExtraInnings(const RoomState &room);

/// Once anyone wants extra innings: the people who are in, and have not said so yet.
[[nodiscard]] std::vector<PlayerId> undecidedOnExtraInnings(const RoomState &room);

/// Starts extra innings for everyone who still has a seat, and opens the shop after the ninth.
[[nodiscard]] std::vector<Event> startExtraInnings(const Content &content, const RunState &won,
                                                   const std::vector<Seat> &seats);

} // namespace hrd::game

#pragma once

#include "game/run/RoomState.h"

namespace hrd::game {

/// Adds the event's lines to the room's feed. The run must have folded it, and the roster not yet.
void addToFeed(RoomState &room, const Event &event);

} // namespace hrd::game

#pragma once

#include "game/run/RoomState.h"
#include "net/codec/Reader.h"

// Events and rooms with keys and enums written as names, as in JSON lines, saves and replays.

namespace hrd::net {

/// `event`, `seq`, `timeMs` and the event's own fields.
[[nodiscard]] Json namedEntry(const Entry &entry);
[[nodiscard]] Entry readEntry(Json source, Reader &reader);

[[nodiscard]] Json namedRoom(const RoomState &room);
[[nodiscard]] RoomState readRoom(const Json &source, Reader &reader);

} // namespace hrd::net

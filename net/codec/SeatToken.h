#pragma once

#include "game/run/RoomState.h"
#include "net/Namespace.h"

namespace hrd::net {

/// The player whose seat the token claims; nobody if there is none.
[[nodiscard]] PlayerId holderOf(const RoomState &room, const std::string &token);

} // namespace hrd::net

#pragma once

#include "game/run/RoomState.h"
#include "tests/Namespace.h"

namespace hrd::test {

/// The room as read back from the text of a save. Throws std::logic_error if that, or a snapshot
/// that has crossed the wire, differs from it.
[[nodiscard]] RoomState savedAndLoaded(const RoomState &room);

} // namespace hrd::test

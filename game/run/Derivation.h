#pragma once

#include "game/content/Content.h"
#include "game/run/RoomState.h"

namespace hrd::game {

/// Checks an entry that someone else says was logged next. If the rules could have logged it in
/// `room`, it returns the whole decision that begins with that event, and otherwise nothing.
[[nodiscard]] std::vector<Event> decisionStartingWith(const Content &content, const RoomState &room,
                                                      const Entry &entry);

} // namespace hrd::game

#pragma once

#include "app/session/Session.h"
#include "app/views/NoticeView.h"

namespace hrd::app {

/// What to ask a player who wants to leave; nothing if leaving costs nobody anything. If the
/// question has an alternative, its action hands the room over and the alternative ends it.
[[nodiscard]] std::optional<NoticeView> leavingQuestion(const Session &session);

/// Whether someone at another window has asked for extra innings, which have not begun.
[[nodiscard]] bool othersPlayOn(const Session &session);

} // namespace hrd::app

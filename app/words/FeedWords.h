#pragma once

#include "app/Namespace.h"
#include "game/run/RoomState.h"

#include <QString>

// The feed reads the same in the window and on the overlay.
namespace hrd::app {

[[nodiscard]] QString verdictWords(Verdict verdict);
/// Without its points.
[[nodiscard]] QString feedSentence(const FeedLine &line);

} // namespace hrd::app

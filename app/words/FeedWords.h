#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "game/run/RoomState.h"

#include <QString>

// The feed reads the same in the window and on the overlay.
namespace hrd::app {

[[nodiscard]] QString verdictWords(Verdict verdict);
/// The line for a screen, without its points. Its names have been through isolatedName().
[[nodiscard]] QString feedSentence(const Content &content, const FeedLine &line);

} // namespace hrd::app

#pragma once

#include "app/Namespace.h"
#include "app/scene/park/SignWords.h"
#include "game/content/Definitions.h"

// The words on signs, in the player's language and in capitals. A translation that no font on this
// system can draw is replaced by the English.
namespace hrd::app {

[[nodiscard]] scene::SignWords signWords();
/// The park, with its own and its targets' names as the signs show them.
[[nodiscard]] Park withSignNames(Park park);

} // namespace hrd::app

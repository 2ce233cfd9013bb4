#pragma once

#include "app/Namespace.h"
#include "app/scene/park/SignWords.h"
#include "game/content/Definitions.h"

// Signs in the player's language. Their alphabet has no accents, which are dropped, and a
// translation that it still cannot spell gives way to the English.
namespace hrd::app {

[[nodiscard]] scene::SignWords signWords();
/// With the names that its signs show.
[[nodiscard]] Park signposted(Park park);

} // namespace hrd::app

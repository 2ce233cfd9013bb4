#pragma once

#include "net/protocol/Messages.h"

namespace hrd::net {

/// The sentence for someone who has no seat; empty if they never asked for one.
[[nodiscard]] std::string explain(Standing standing);

} // namespace hrd::net

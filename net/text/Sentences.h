#pragma once

#include "net/protocol/BuildDifference.h"

// The protocol's codes in the player's language.

namespace hrd::net {

/// The sentence for someone who has no seat; empty if they never asked for one.
[[nodiscard]] std::string explain(Standing standing);

[[nodiscard]] std::string explain(const Reason &reason);
[[nodiscard]] std::string explain(const BuildDifference &difference);
/// "The host refused: ", followed by `explanation`.
[[nodiscard]] std::string refusalFor(const std::string &explanation);

/// For the server's own log.
[[nodiscard]] std::string logLineFor(const Reason &reason);

} // namespace hrd::net

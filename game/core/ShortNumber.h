#pragma once

#include <optional>
#include <string>

namespace hrd::game {

/// A million or more, cut to three digits: 1.23M, 45.6B, 999T. Nothing for a smaller number, which
/// is written out in the reader's own way. It rounds down.
[[nodiscard]] std::optional<std::string> shortNumber(double value);

} // namespace hrd::game

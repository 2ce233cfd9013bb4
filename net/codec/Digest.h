#pragma once

#include <string>
#include <string_view>

namespace hrd::net {

/// The first 80 bits of the SHA-256, in hexadecimal: short enough to read out in a message.
[[nodiscard]] std::string digest(std::string_view bytes);

} // namespace hrd::net

#pragma once

#include <string>
#include <string_view>

namespace hrd::net {

[[nodiscard]] std::string toHex(std::string_view bytes);
/// Empty unless `text` is hexadecimal.
[[nodiscard]] std::string fromHex(std::string_view text);

/// The 32 bytes of SHA-256. Each use of a secret has its own label, so that one hash of it says
/// nothing about another.
[[nodiscard]] std::string labelledHash(std::string_view label, std::string_view text);

/// The 32 bytes of HMAC-SHA-256.
[[nodiscard]] std::string keyedHash(std::string_view key, std::string_view text);

/// From the system's randomness.
[[nodiscard]] std::string randomBytes(std::size_t count);

} // namespace hrd::net

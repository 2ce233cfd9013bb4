#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace hrd::net {

/// Crockford's base 32, which has no I, L, O or U. Every code that people read or type uses it.
inline constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// One character for each byte, from its lowest five bits.
[[nodiscard]] inline std::string codeFrom(std::string bytes)
{
    std::ranges::transform(bytes, bytes.begin(), [](char byte) {
        return codeAlphabet[static_cast<unsigned char>(byte) % codeAlphabet.size()];
    });
    return bytes;
}

} // namespace hrd::net

#include "net/codec/Digest.h"

#include <openssl/sha.h>

#include <array>
#include <span>

namespace hrd::net {

std::string digest(std::string_view bytes)
{
    std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size(), hash.data());

    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : std::span(hash).first(10))
        text += {digits[byte >> 4U], digits[byte & 15U]};
    return text;
}

} // namespace hrd::net

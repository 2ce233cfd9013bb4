#include "net/crypto/Hashing.h"

#include <boost/algorithm/hex.hpp>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <stdexcept>

namespace hrd::net {

std::string toHex(std::string_view bytes)
{
    return boost::algorithm::hex_lower(std::string(bytes));
}

std::string fromHex(std::string_view text)
{
    try {
        return boost::algorithm::unhex(std::string(text));
    } catch (const boost::algorithm::hex_decode_error &) {
        return {};
    }
}

std::string labelledHash(std::string_view label, std::string_view text)
{
    const std::string whole = std::string(label).append(text);
    std::string hash(SHA256_DIGEST_LENGTH, '\0');
    SHA256(reinterpret_cast<const unsigned char *>(whole.data()), whole.size(),
           reinterpret_cast<unsigned char *>(hash.data()));
    return hash;
}

std::string keyedHash(std::string_view key, std::string_view text)
{
    std::string hash(SHA256_DIGEST_LENGTH, '\0');
    HMAC(EVP_sha256(), key.data(), int(key.size()),
         reinterpret_cast<const unsigned char *>(text.data()), text.size(),
         reinterpret_cast<unsigned char *>(hash.data()), nullptr);
    return hash;
}

std::string randomBytes(std::size_t count)
{
    std::string bytes(count, '\0');
    if (RAND_bytes(reinterpret_cast<unsigned char *>(bytes.data()), int(count)) != 1)
        throw std::runtime_error("The system gives no random numbers.");
    return bytes;
}

} // namespace hrd::net

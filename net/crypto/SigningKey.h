#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>
#include <string_view>

// Ed25519. Public keys and signatures are in hexadecimal.
namespace hrd::net {

/// A private key. The same secret always gives the same key.
class SigningKey
{
public:
    explicit SigningKey(std::string_view secret);

    [[nodiscard]] std::string publicKey() const;
    [[nodiscard]] std::string sign(std::string_view text) const;

    /// A certificate for this key, signed by itself, in DER.
    [[nodiscard]] std::string certificate() const;
    [[nodiscard]] EVP_PKEY *handle() const { return m_key.get(); }

private:
    std::shared_ptr<EVP_PKEY> m_key;
};

[[nodiscard]] bool isSignedBy(std::string_view publicKey, std::string_view text,
                              std::string_view signature);

/// Empty unless the DER certificate holds such a key.
[[nodiscard]] std::string publicKeyIn(std::string_view certificate);

} // namespace hrd::net

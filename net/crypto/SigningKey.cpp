#include "net/crypto/SigningKey.h"

#include "net/crypto/Hashing.h"

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

namespace hrd::net {

namespace {

constexpr std::size_t publicKeyBytes = 32;
constexpr std::size_t signatureBytes = 64;

using DigestContext = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;
using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;

const unsigned char *bytesOf(std::string_view text)
{
    return reinterpret_cast<const unsigned char *>(text.data());
}

unsigned char *bufferOf(std::string &text)
{
    return reinterpret_cast<unsigned char *>(text.data());
}

std::string publicKeyOf(const EVP_PKEY *key)
{
    std::string bytes(publicKeyBytes, '\0');
    std::size_t size = bytes.size();
    if (!key || EVP_PKEY_get_id(key) != EVP_PKEY_ED25519
        || EVP_PKEY_get_raw_public_key(key, bufferOf(bytes), &size) != 1)
        return {};
    return toHex(bytes);
}

} // namespace

SigningKey::SigningKey(std::string_view secret)
{
    const std::string seed = labelledHash("hrd signing key:", secret);
    m_key.reset(EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, bytesOf(seed), seed.size()),
                EVP_PKEY_free);
}

std::string SigningKey::publicKey() const
{
    return publicKeyOf(m_key.get());
}

std::string SigningKey::sign(std::string_view text) const
{
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::string signature(signatureBytes, '\0');
    std::size_t size = signature.size();
    EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, m_key.get());
    EVP_DigestSign(context.get(), bufferOf(signature), &size, bytesOf(text), text.size());
    return toHex(signature);
}

std::string SigningKey::certificate() const
{
    // Clients compare the key itself, and read neither names nor dates.
    const Certificate made(X509_new(), X509_free);
    X509_NAME *name = X509_get_subject_name(made.get());
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, bytesOf("hrd"), -1, -1, 0);
    X509_set_issuer_name(made.get(), name);
    ASN1_INTEGER_set(X509_get_serialNumber(made.get()), 1);
    ASN1_TIME_set_string(X509_getm_notBefore(made.get()), "200101000000Z");
    ASN1_TIME_set_string(X509_getm_notAfter(made.get()), "99991231235959Z");
    X509_set_pubkey(made.get(), m_key.get());
    X509_sign(made.get(), m_key.get(), nullptr);

    std::string der(std::size_t(i2d_X509(made.get(), nullptr)), '\0');
    unsigned char *end = bufferOf(der);
    i2d_X509(made.get(), &end);
    return der;
}

bool isSignedBy(std::string_view publicKey, std::string_view text, std::string_view signature)
{
    const std::string rawKey = fromHex(publicKey);
    const std::string rawSignature = fromHex(signature);
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, bytesOf(rawKey), rawKey.size()),
        EVP_PKEY_free);
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    const bool isSigned =
        key && EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1
        && EVP_DigestVerify(context.get(), bytesOf(rawSignature), rawSignature.size(),
                            bytesOf(text), text.size())
               == 1;
    // An error left in the thread's queue would be blamed on its next TLS connection.
    ERR_clear_error();
    return isSigned;
}

std::string publicKeyIn(std::string_view certificate)
{
    const unsigned char *start = bytesOf(certificate);
    const Certificate read(d2i_X509(nullptr, &start, long(certificate.size())), X509_free);
    std::string key = publicKeyOf(read ? X509_get0_pubkey(read.get()) : nullptr);
    ERR_clear_error();
    return key;
}

} // namespace hrd::net

#include "net/tcp/Tls.h"

#include "net/crypto/Hashing.h"

#include <QSslCipher>
#include <QSslConfiguration>

namespace hrd::net {

const QSslConfiguration &tlsConfiguration()
{
    static const QSslConfiguration shared = [] {
        QSslConfiguration configuration;
        configuration.setProtocol(QSsl::TlsV1_2);
        configuration.setCiphers(QStringLiteral("ECDHE-PSK-CHACHA20-POLY1305"));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        configuration.setCaCertificates({});
        configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
        // OpenSSL's default curve makes a handshake several times slower.
        configuration.setBackendConfigurationOption("Groups", QByteArray("X25519"));
        return configuration;
    }();
    return shared;
}

TlsKey tlsKeyOf(const QString &code)
{
    const std::string text = code.toStdString();
    return {QByteArray::fromStdString(toHex(labelledHash("hrd identity:", text))),
            QByteArray::fromStdString(labelledHash("hrd key:", text))};
}

} // namespace hrd::net

#include "net/tcp/Tls.h"

#include <QCryptographicHash>
#include <QSslCipher>
#include <QSslConfiguration>

namespace hrd::net {

namespace {

QByteArray labelledHash(const char *label, const QString &code)
{
    return QCryptographicHash::hash(label + code.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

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
    return {labelledHash("hrd identity:", code).toHex(), labelledHash("hrd key:", code)};
}

} // namespace hrd::net

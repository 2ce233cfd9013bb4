#pragma once

#include <QByteArray>
#include <QString>

class QSslConfiguration;

// Every socket is TLS with a pre-shared key, so there is no certificate to make or to trust.
namespace hrd::net {

[[nodiscard]] const QSslConfiguration &tlsConfiguration();

/// Two differently labelled hashes of a code. The identity crosses the network in the clear.
struct TlsKey
{
    QByteArray identity;
    QByteArray key;
    bool operator==(const TlsKey &) const = default;
};

[[nodiscard]] TlsKey tlsKeyOf(const QString &code);

} // namespace hrd::net

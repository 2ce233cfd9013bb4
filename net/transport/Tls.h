#pragma once

#include <QByteArray>
#include <QString>

class QSslConfiguration;

// Every socket is TLS with a pre-shared key, so there is no certificate to make or to trust.
namespace hrd {

[[nodiscard]] const QSslConfiguration &tlsConfiguration();

/// Two differently labelled hashes of a code. The identity crosses the network in the clear.
struct Pass
{
    QByteArray identity;
    QByteArray key;
    bool operator==(const Pass &) const = default;
};

[[nodiscard]] Pass passOf(const QString &code);

} // namespace hrd

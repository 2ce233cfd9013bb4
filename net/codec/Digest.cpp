#include "net/codec/Digest.h"

#include <QCryptographicHash>

namespace hrd::net {

std::string digest(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256)
        .first(10)
        .toHex()
        .toStdString();
}

} // namespace hrd::net

#include "net/relay/RelayPacket.h"

#include "net/codec/Cbor.h"
#include "net/codec/Framing.h"

#include <QCborArray>

namespace hrd::net {

QByteArray RelayPacket::toBytes() const
{
    return QCborValue(QCborArray{serial, tlsKey.identity, tlsKey.key, pack(messages)}).toCbor();
}

RelayPacket RelayPacket::fromBytes(const QByteArray &bytes)
{
    const QCborArray parts = parseCbor(bytes, 2).value_or(QCborValue()).toArray();
    return {integerOr(parts.at(0), 0),
            {parts.at(1).toByteArray(), parts.at(2).toByteArray()},
            unpack(parts.at(3).toByteArray())};
}

} // namespace hrd::net

#include "net/relay/Dispatch.h"

#include "net/wire/Cbor.h"
#include "net/wire/Framing.h"

#include <QCborArray>

namespace hrd {

QByteArray Dispatch::toBytes() const
{
    return QCborValue(QCborArray{serial, pass.identity, pass.key, pack(messages)}).toCbor();
}

Dispatch Dispatch::fromBytes(const QByteArray &bytes)
{
    const QCborArray parts = parseCbor(bytes, 2).value_or(QCborValue()).toArray();
    return {integerOr(parts.at(0), 0),
            {parts.at(1).toByteArray(), parts.at(2).toByteArray()},
            unpack(parts.at(3).toByteArray())};
}

} // namespace hrd

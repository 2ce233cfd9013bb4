#include "net/codec/Cbor.h"

#include <QCborStreamReader>

namespace hrd::net {

std::optional<QCborValue> parseCbor(QByteArrayView bytes, int maxNesting)
{
    QCborStreamReader stream(bytes.data(), bytes.size());
    if (!stream.next(maxNesting) || stream.currentOffset() != bytes.size())
        return std::nullopt;
    QCborParserError problem;
    QCborValue value = QCborValue::fromCbor(bytes.data(), bytes.size(), &problem);
    if (problem.error != QCborError::NoError)
        return std::nullopt;
    return value;
}

qint64 integerOr(const QCborValue &value, qint64 fallback)
{
    return value.isInteger() ? value.toInteger() : fallback;
}

} // namespace hrd::net

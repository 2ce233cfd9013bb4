#pragma once

#include <QCborValue>

#include <optional>

// Qt's CBOR reader, made safe for bytes that anyone may have written.
namespace hrd::net {

/// Nothing unless `bytes` is exactly one sound value. Qt alone would nest to a depth of 1,024, take
/// bytes left over, and after an error return a value that crashes when it is read.
[[nodiscard]] std::optional<QCborValue> parseCbor(QByteArrayView bytes, int maxNesting);

/// QCborValue::toInteger() would also cast a double, however large.
[[nodiscard]] qint64 integerOr(const QCborValue &value, qint64 fallback);

} // namespace hrd::net

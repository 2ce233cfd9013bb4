#pragma once

#include "net/protocol/Messages.h"

#include <QByteArray>

// In a stream of bytes, each frame has its length in front: four bytes, the highest first.
namespace hrd::net {

inline constexpr qsizetype frameHeaderBytes = 4;

[[nodiscard]] QByteArray withLength(const QByteArray &frame);
/// `bytes` holds at least a header.
[[nodiscard]] qsizetype frameLength(QByteArrayView bytes);

[[nodiscard]] QByteArray pack(const std::vector<Message> &messages);
/// Up to the first that cannot be read.
[[nodiscard]] std::vector<Message> unpack(QByteArrayView bytes);

} // namespace hrd::net

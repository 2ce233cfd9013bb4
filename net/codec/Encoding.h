#pragma once

#include "net/protocol/Messages.h"

#include <QByteArray>
#include <QCborValue>
#include <QString>

namespace hrd::net {

class Reader;

/// A CBOR array: the id, the fields as an array, and for an entry of the log its seq and time.
[[nodiscard]] QByteArray encode(const Message &message);

struct Decoded
{
    std::optional<Message> message;
    /// Why there is none.
    QString problem;
};

[[nodiscard]] Decoded decode(const QByteArray &frame);

/// An entry as its JSON line has it: `event`, `seq`, `timeMs` and the event's own fields.
[[nodiscard]] QCborValue namedForm(const Entry &entry);

/// A room as saves hold it.
[[nodiscard]] QCborValue namedForm(const RoomState &room);
[[nodiscard]] RoomState readRoom(const QCborValue &source, Reader &reader);

} // namespace hrd::net

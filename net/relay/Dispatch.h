#pragma once

#include "net/transport/Tls.h"
#include "net/wire/Messages.h"

namespace hrd {

/// The body of one NATS message: a CBOR array of these fields, the messages as pack() makes them.
struct Dispatch
{
    /// Rises with each one that a room stores, so that an edge can tell what it has had before.
    qint64 serial = 0;
    /// The watch code's, with an opening. From an edge, the identity is the edge's name.
    Pass pass;
    std::vector<Message> messages;

    [[nodiscard]] QByteArray toBytes() const;
    /// What cannot be read is left out.
    [[nodiscard]] static Dispatch fromBytes(const QByteArray &bytes);
};

} // namespace hrd

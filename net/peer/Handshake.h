#pragma once

#include "net/peer/Peer.h"

namespace hrd::net {

/// How a room or an audience ends a connection.
struct Rejection
{
    /// To be sent before hanging up.
    std::vector<Notice> lastMessages;
    /// For the server's own log; empty if the peer did nothing wrong.
    std::string logLine;
};

/// The Rejection for a peer that has violated the protocol.
[[nodiscard]] Rejection expulsion(Reason reason);

/// The peer's Hello was accepted, and its Join has not arrived yet.
struct AwaitingJoin
{
};
/// The peer has already been admitted, so the caller handles the message.
struct AlreadyIn
{
};
/// With a Join, the caller lets the peer in or denies it.
using HandshakeStep = std::variant<AwaitingJoin, Rejection, Join, AlreadyIn>;

/// Rooms and audiences both pass every message from a peer through this first. It applies the rate
/// limits, and takes the peer through Hello and Join.
[[nodiscard]] HandshakeStep advanceHandshake(Peer &peer, const Message &message, const Hello &build,
                                             RealTime now);

} // namespace hrd::net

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

/// For a peer that has broken the protocol.
[[nodiscard]] Rejection expulsion(Reason reason);

/// The peer's Hello was right, and its Join is still to come.
struct AwaitingJoin
{
};
/// The peer is in, and the message is for the caller to read.
struct AlreadyIn
{
};
/// With a Join, the caller lets the peer in or denies it.
using HandshakeStep = std::variant<AwaitingJoin, Rejection, Join, AlreadyIn>;

/// The first look at every message from a peer, in a room and in an audience alike. It applies the
/// rate limits, and takes the peer through Hello and Join.
[[nodiscard]] HandshakeStep advanceHandshake(Peer &peer, const Message &message, const Hello &build,
                                             RealTime now);

} // namespace hrd::net

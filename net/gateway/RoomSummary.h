#pragma once

#include "net/gateway/GatewayMessages.h"

namespace hrd::net {

/// The TLS server name under which a client dials with this code or token. It crosses the network
/// in clear, and is short and led by a letter, since Qt drops any other name in silence.
[[nodiscard]] std::string routeOf(const std::string &code);

/// What a room tells its gateway. `showsShortCode` keeps the short code working during a run.
struct RoomSummary
{
    const RoomState &state;
    const Hello &build;
    const Succession &succession;
    const RoomKeys &keys;
    int spectators = 0;
    bool showsShortCode = false;
};

[[nodiscard]] gateway::Register registerFor(const RoomSummary &room);

} // namespace hrd::net

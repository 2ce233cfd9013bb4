#pragma once

#include "net/gatewayclient/GatewayLink.h"
#include "tests/Namespace.h"

#include <deque>

namespace hrd::test {

/// Registers one route at a gateway, and collects the tickets of its guests. It has no room.
class RawHost
{
public:
    RawHost(const GatewayAddress &gateway, const std::string &route);

    /// The gateway hangs up unless this is called every few seconds.
    void sendHeartbeat() { m_link->send(gateway::Heartbeat()); }
    /// Waits for a guest, and returns what a connection must say first to be joined to them.
    [[nodiscard]] std::string awaitGuest();
    [[nodiscard]] bool hasGuest() const { return !m_tickets.empty(); }
    [[nodiscard]] bool isRegistered() const { return m_isRegistered; }

private:
    GatewayLink::Handle m_link;
    std::deque<std::string> m_tickets;
    bool m_isRegistered = false;
};

} // namespace hrd::test

#pragma once

#include "net/gateway/Registry.h"
#include "tests/moving/SimulatedNetwork.h"

namespace hrd::test {

using ControlWire = Wire<gateway::Request, gateway::Reply>;

/// A real Registry on the simulated network. It stands for ConnectionRouter and GatewayStore, and
/// takes every signature as right.
class SimulatedGateway
{
public:
    /// The one route of the simulated room.
    static constexpr const char *route = "route";

    explicit SimulatedGateway(SimulatedNetwork &network);

    void start();
    void kill();
    [[nodiscard]] bool isRunning() const { return m_registry.has_value(); }
    void tick();

    /// Null if it cannot be reached.
    [[nodiscard]] std::shared_ptr<ControlWire> dial(Node from, const std::string &publicKey);
    /// The machine that holds the room, or why there is none.
    [[nodiscard]] std::variant<Node, gateway::Alert> holder() const;
    void relay(const std::shared_ptr<GameWire> &wire);

private:
    void flush();
    void severGuests();

    SimulatedNetwork &m_network;
    std::optional<gateway::Registry> m_registry;
    std::vector<gateway::RoomRecord> m_stored;
    std::map<gateway::ClientId, std::shared_ptr<ControlWire>> m_clients;
    std::vector<std::shared_ptr<GameWire>> m_guests;
    std::uint64_t m_clientsEver = 0;
};

} // namespace hrd::test

#pragma once

#include "net/gateway/Registration.h"
#include "net/room/Room.h"
#include "tests/moving/SimulatedClient.h"
#include "tests/moving/SimulatedGateway.h"

#include <list>

namespace hrd::test {

/// A real Room and its bots, and its Registration at the gateway. It stands for HostedRoom.
class SimulatedHost
{
public:
    /// `gateway` is null on a LAN.
    SimulatedHost(const Content &content, SimulatedNetwork &network, SimulatedGateway *gateway,
                  Node node, const RoomOptions &options, std::string publicKey);
    /// As after a crash: only some of what it has sent arrives.
    ~SimulatedHost();
    SimulatedHost(const SimulatedHost &) = delete;
    SimulatedHost &operator=(const SimulatedHost &) = delete;

    [[nodiscard]] std::shared_ptr<GameWire> accept(Node from, AccessRight right, Path path);
    void tick();
    void flush();
    [[nodiscard]] bool isReplaced() const { return m_registration.isReplaced(); }

    Room room;
    std::function<void(const Entry &)> onEntry;

private:
    void keepRegistered();

    const Content &m_content;
    SimulatedNetwork &m_network;
    SimulatedGateway *m_gateway;
    Node m_node;
    std::string m_publicKey;
    std::map<PeerId, std::shared_ptr<GameWire>> m_wires;
    std::uint64_t m_peersEver = 0;
    std::list<SimulatedClient> m_bots;
    gateway::Registration m_registration;
    std::shared_ptr<ControlWire> m_control;
    bool m_wasRegistered = false;
};

} // namespace hrd::test

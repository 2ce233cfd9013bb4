#include "tests/moving/SimulatedGateway.h"

namespace hrd::test {

SimulatedGateway::SimulatedGateway(SimulatedNetwork &network)
    : m_network(network)
{
}

void SimulatedGateway::start()
{
    gateway::RegistryOptions options{.secret = "secret"};
    options.random = [](std::size_t count) { return std::string(count, 'r'); };
    options.verify = [](std::string_view, std::string_view, std::string_view) { return true; };
    m_registry.emplace(std::move(options), m_stored, m_network.now);
}

void SimulatedGateway::kill()
{
    m_registry.reset();
    for (const auto &[id, wire] : std::exchange(m_clients, {}))
        wire->down.breakOff(m_network.random);
    severGuests();
}

void SimulatedGateway::severGuests()
{
    for (const std::shared_ptr<GameWire> &wire : std::exchange(m_guests, {})) {
        wire->up = {};
        wire->down = {};
        wire->up.close();
        wire->down.close();
        wire->isSevered = true;
    }
}

std::shared_ptr<ControlWire> SimulatedGateway::dial(Node from, const std::string &publicKey)
{
    if (!m_registry || !m_network.connects(from, gatewayNode))
        return nullptr;
    const auto id = gateway::ClientId(++m_clientsEver);
    m_registry->connect(id, addressOf(from), false, m_network.now);
    m_registry->receive(id, gateway::Identify{publicKey}, m_network.now);
    const Millis delay(m_network.random.below(int(m_network.mostDelay.count())));
    return m_clients[id] = std::make_shared<ControlWire>(ControlWire{from, gatewayNode, delay});
}

std::variant<Node, gateway::Alert> SimulatedGateway::holder() const
{
    const auto found = m_registry->route(route);
    if (const auto *target = std::get_if<gateway::Registry::Target>(&found))
        return m_clients.at(target->holder)->client;
    return std::get<gateway::Alert>(found);
}

void SimulatedGateway::relay(const std::shared_ptr<GameWire> &wire)
{
    wire->isRelayed = true;
    m_guests.push_back(wire);
}

void SimulatedGateway::tick()
{
    if (!m_registry)
        return;
    std::erase_if(m_clients, [this](const auto &client) {
        const auto &[id, wire] = client;
        if (!m_network.carries(*wire, gatewayNode))
            return false;
        while (const std::optional<gateway::Request> request = wire->up.take(m_network.now))
            m_registry->receive(id, *request, m_network.now);
        if (wire->up.hasEnded())
            m_registry->disconnect(id, m_network.now);
        return wire->up.hasEnded();
    });
    m_registry->tick(m_network.now);
    flush();
}

void SimulatedGateway::flush()
{
    const gateway::RegistryOutput output = m_registry->takeOutput();
    for (const auto &[id, record] : output.records)
        m_stored = record ? std::vector{*record} : std::vector<gateway::RoomRecord>();
    if (!output.moved.empty())
        severGuests();
    for (const auto &[id, reply] : output.deliveries) {
        const auto client = m_clients.find(id);
        if (client == m_clients.end())
            continue;
        ControlWire &wire = *client->second;
        if (reply) {
            wire.down.send(*reply, m_network.now + wire.delay);
        } else {
            wire.down.close();
            m_clients.erase(client);
        }
    }
}

} // namespace hrd::test

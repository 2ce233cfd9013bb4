#include "tests/moving/SimulatedHost.h"

#include "net/gateway/RoomSummary.h"

namespace hrd::test {

SimulatedHost::SimulatedHost(const Content &content, SimulatedNetwork &network,
                             SimulatedGateway *gateway, Node node, const RoomOptions &options,
                             std::string publicKey)
    : room(
          content, simulatedBuild(), options, [&network] { return network.drawSecret(); },
          network.now, options.takeover ? options.takeover->state : RoomState())
    , m_content(content)
    , m_network(network)
    , m_gateway(gateway)
    , m_node(node)
    , m_publicKey(std::move(publicKey))
{
    room.setKeys({.seats = {{.route = SimulatedGateway::route}}});
}

SimulatedHost::~SimulatedHost()
{
    for (const auto &[peer, wire] : m_wires)
        wire->down.breakOff(m_network.random);
    if (m_control)
        m_control->up.breakOff(m_network.random);
}

std::shared_ptr<GameWire> SimulatedHost::accept(Node from, AccessRight right, Path path)
{
    const auto peer = PeerId(++m_peersEver);
    const bool isInside = right != AccessRight::Play;
    room.connect(peer, right, isInside ? std::string() : addressOf(from), m_network.now, path);
    const Millis delay(isInside ? 0 : m_network.random.below(int(m_network.mostDelay.count())));
    return m_wires[peer] = std::make_shared<GameWire>(GameWire{from, m_node, delay});
}

void SimulatedHost::tick()
{
    for (SimulatedClient &bot : m_bots) {
        bot.tick();
        if (bot.isDialling)
            bot.open(accept(m_node, AccessRight::Bot, Path::Lan));
    }
    for (const auto &[peer, wire] : m_wires) {
        if (!m_network.carries(*wire, m_node))
            continue;
        while (const std::optional<Message> message = wire->up.take(m_network.now))
            room.receive(peer, *message, m_network.now);
        if (wire->up.hasEnded())
            room.disconnect(peer, m_network.now);
    }
    room.tick(m_network.now);
    flush();
    if (m_gateway)
        keepRegistered();
}

void SimulatedHost::flush()
{
    const RoomOutput output = room.takeOutput();
    for (const Entry &entry : output.entries)
        onEntry(entry);
    for (const Delivery &delivery : output.deliveries) {
        for (const PeerId peer : delivery.to) {
            GameWire &wire = *m_wires.at(peer);
            if (delivery.message) {
                wire.down.send(*delivery.message, m_network.now + wire.delay);
            } else {
                wire.down.close();
                m_wires.erase(peer);
            }
        }
    }
    for (const Skill skill : output.botsWanted)
        m_bots.emplace_back(m_content, m_network, Join{.entrant = {"Bot"}, .botSkill = skill},
                            BotPlayerOptions{{skill}});
}

void SimulatedHost::keepRegistered()
{
    const RealTime now = m_network.now;
    if (m_control && m_network.carries(*m_control, m_node)) {
        while (const std::optional<gateway::Reply> reply = m_control->down.take(now))
            m_registration.receive(*reply, now);
        if (m_control->down.hasEnded())
            m_registration.linkClosed(now);
    }
    m_registration.tick(registerFor({room.state(), room.build(), room.succession(), room.keys()}),
                        now);

    const gateway::Registration::Output output = m_registration.takeOutput();
    if (output.hangUp && m_control)
        std::exchange(m_control, nullptr)->up.close();
    if (output.dial)
        m_control = m_gateway->dial(m_node, m_publicKey);
    if (output.dial && !m_control)
        m_registration.linkClosed(now);
    for (const gateway::Request &request : output.requests) {
        if (m_control)
            m_control->up.send(request, now + m_control->delay);
    }

    m_wasRegistered = m_wasRegistered || m_registration.isUpToDate();
    if (m_wasRegistered)
        room.setGateway(gatewayPlace.address, !m_registration.isRegistered(), now);
}

} // namespace hrd::test

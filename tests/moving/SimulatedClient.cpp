#include "tests/moving/SimulatedClient.h"

#include "net/codec/Protocol.h"

namespace hrd::test {

const Hello &simulatedBuild()
{
    static const Hello build = helloFor("test-content");
    return build;
}

SimulatedClient::SimulatedClient(const Content &content, SimulatedNetwork &network,
                                 const Join &join, const BotPlayerOptions &options)
    : client(content, simulatedBuild(), join)
    , botPlayer(std::in_place, content, client, options)
    , m_network(network)
{
}

void SimulatedClient::tick()
{
    while (m_wire && m_network.carries(*m_wire, m_wire->client)) {
        if (const std::optional<Message> message = m_wire->down.take(m_network.now))
            client.receive(*message, m_network.now);
        else if (m_wire->down.hasEnded())
            client.linkClosed("The connection was lost", false, m_network.now);
        else
            break;
        flush();
    }
    if (botPlayer)
        botPlayer->tick(m_network.now);
    client.tick(m_network.now);
    flush();
}

void SimulatedClient::flush()
{
    Outbox outbox = client.takeOutbox();
    if (tamper)
        tamper(outbox.messages);
    for (Message &message : outbox.messages) {
        if (m_wire)
            m_wire->up.send(std::move(message), m_network.now + m_wire->delay);
    }
    if (outbox.hangUp && m_wire)
        std::exchange(m_wire, nullptr)->up.close();
    isDialling = (outbox.dial || (isDialling && !outbox.hangUp)) && !client.hasEnded();
    if (outbox.dial && onDial)
        onDial();
    for (const Update &update : outbox.updates) {
        if (onUpdate)
            onUpdate(update);
    }
}

void SimulatedClient::open(std::shared_ptr<GameWire> wire)
{
    m_wire = std::move(wire);
    isDialling = false;
    client.linkOpened();
    flush();
}

void SimulatedClient::crash()
{
    if (m_wire)
        m_wire->up.breakOff(m_network.random);
}

} // namespace hrd::test

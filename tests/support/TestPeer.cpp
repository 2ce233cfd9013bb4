#include "tests/support/TestPeer.h"

#include "tests/support/TestRoom.h"

#include <utility>

namespace hrd::test {

TestPeer::TestPeer(TestRoom &room, AccessRight right, const Hello &hello, const Join &join)
    : m_room(room)
    , m_right(right)
    , m_client(room.content(), hello, join)
{
}

void TestPeer::send(const Message &message)
{
    m_client.send(message);
    m_room.settle();
}

void TestPeer::pressReady()
{
    send(room().run ? Message(Command(ShopReady{run().inning}))
                    : Message(LobbyRequest(LobbyReady{true})));
}

void TestPeer::leave()
{
    m_client.leave();
    m_room.settle();
}

void TestPeer::bat(Try intent)
{
    const auto pitch = [this] { return m_client.turn() ? m_client.turn()->pitch() : nullptr; };
    m_room.runUntil(pitch);
    if (intent == Try::Take) {
        m_room.runUntil([&] { return !pitch(); });
        return;
    }
    const Millis early = intent == Try::Miss   ? Millis(300)
                         : intent == Try::Foul ? pitch()->leeway.chargeWindow * 49 / 100
                                               : Millis(0);
    const Instant at = m_client.turn()->windUpStart() + idealSwingAt(*pitch()) - early;
    BatInput &batInput = m_client.batInput();
    batInput.place(pitch()->spot.x.value(), m_client.turn()->windUpStart());
    m_room.runUntil([&] { return m_client.clock().at(m_room.now()) >= at; });
    batInput.startCharge(intent == Try::FlyOut ? at : at - Millis(900));
    if (intent == Try::Single)
        m_client.slap(at);
    else
        m_client.releaseCharge(at);
    m_room.settle();
}

void TestPeer::autoplay(const Bot &bot)
{
    m_botPlayer.emplace(m_room.content(), m_client, BotPlayerOptions{bot});
}

void TestPeer::reset()
{
    if (!m_peer)
        return;
    std::erase_if(m_toServer, [this](const InFlight &each) { return each.link == m_peer; });
    m_toClient.clear();
    post(m_toServer, *m_peer, std::nullopt);
    post(m_toClient, *m_peer, std::nullopt);
}

std::string TestPeer::ending() const
{
    const std::vector<Ended> ended = got<Ended>();
    return ended.empty() ? std::string() : ended.back().reason;
}

void TestPeer::tick()
{
    if (m_isStalled)
        return;
    if (m_botPlayer)
        m_botPlayer->tick(m_room.now());
    m_client.tick(m_room.now());
}

void TestPeer::post(std::deque<InFlight> &queue, PeerId link, std::optional<Message> message)
{
    queue.push_back({m_room.now() + m_delay, link,
                     message ? std::optional(TestRoom::overTheWire(*message)) : std::nullopt});
}

bool TestPeer::flush()
{
    Outbox outbox = m_client.takeOutbox();
    for (Message &message : outbox.messages) {
        if (m_peer)
            post(m_toServer, *m_peer, std::move(message));
    }
    if (outbox.hangUp && m_peer)
        post(m_toServer, *std::exchange(m_peer, std::nullopt), std::nullopt);
    if (outbox.dial && m_isCut) {
        m_client.linkClosed("There is no answer", false, m_room.now());
    } else if (outbox.dial) {
        m_peer = m_room.accept(*this);
        m_client.linkOpened();
    }
    for (Update &update : outbox.updates) {
        if (onUpdate)
            onUpdate(update);
        else
            m_updates.push_back(std::move(update));
    }
    return outbox.dial || !outbox.messages.empty() || !outbox.updates.empty();
}

bool TestPeer::pump()
{
    bool moved = !m_isStalled && flush();
    const RealTime now = m_room.now();
    const auto isDue = [&](const std::deque<InFlight> &queue) {
        return !m_isCut && !queue.empty() && queue.front().due <= now;
    };
    for (; isDue(m_toServer); m_toServer.pop_front(), moved = true)
        m_room.deliver(m_toServer.front().link, m_toServer.front().message);
    while (!m_isStalled && isDue(m_toClient)) {
        const InFlight next = std::move(m_toClient.front());
        m_toClient.pop_front();
        moved = true;
        if (next.link == m_peer && next.message)
            m_client.receive(*next.message, now);
        else if (next.link == m_peer)
            m_client.linkClosed("The connection was lost", false, now);
        flush();
    }
    return moved;
}

} // namespace hrd::test

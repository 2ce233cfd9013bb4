#include "net/relay/Subscriber.h"

#include "net/link/SteadyTime.h"
#include "net/peer/AudienceFeed.h"

#include <spdlog/spdlog.h>

#include <utility>

namespace hrd::net {

namespace {

constexpr Millis readInterval{10};
/// A consumer lives on one node and is lost with it, without a word. Every open room is heard from
/// each pulse, so after this much silence the stream is read again from its start.
constexpr Millis consumerSilence = 3 * pulseInterval;

} // namespace

Subscriber::Subscriber(const NatsOptions &options)
    : m_nats(options)
    , m_live(m_nats.listen(Nats::Subject::Live, "*"))
{
}

void Subscriber::start()
{
    m_worker.every(readInterval, [this] { work(); });
}

void Subscriber::tell(const QString &room, const Message &remark)
{
    m_worker.post([this, room, remark] {
        m_nats.send(Nats::Subject::Stands, room, RelayPacket{0, {m_name, {}}, {remark}}.toBytes());
    });
}

void Subscriber::work()
{
    const RealTime now = realTimeOf();
    const bool isConnected = m_nats.isConnected();
    if (std::exchange(m_wasConnected, isConnected) != isConnected)
        spdlog::warn(isConnected ? "NATS is back" : "NATS is away: spectators stay, and wait");

    while (const std::optional<Inbox::Letter> letter = m_log.take()) {
        m_streamDue = now + consumerSilence;
        take(*letter, now);
        if (!letter->isOld)
            noteCaughtUp();
    }
    while (const std::optional<Inbox::Letter> letter = m_live.take()) {
        if (m_feeds.contains(letter->room))
            emit news(letter->room, RelayPacket::fromBytes(letter->bytes).messages);
    }
    std::erase_if(m_feeds, [&](const auto &each) {
        const bool isLost = now - each.second.lastHeard > roomLife;
        if (isLost)
            emit lost(each.first, each.second.tlsKey);
        return isLost;
    });
    if (isConnected && now >= m_streamDue)
        readStreamAfresh();
}

void Subscriber::take(const Inbox::Letter &letter, RealTime now)
{
    const RelayPacket packet = RelayPacket::fromBytes(letter.bytes);
    if (!m_feeds.contains(letter.room)) {
        if (packet.tlsKey.key.isEmpty())
            return;
        m_feeds[letter.room].tlsKey = packet.tlsKey;
        emit found(letter.room, packet.tlsKey);
    }
    Feed &feed = m_feeds.at(letter.room);
    if (packet.serial <= feed.serial)
        return;
    feed.serial = packet.serial;
    feed.lastHeard = now;
    emit news(letter.room, packet.messages);
}

void Subscriber::readStreamAfresh()
{
    std::optional<Inbox> inbox = m_nats.ensureStream() ? m_nats.readStream() : std::nullopt;
    m_streamDue = realTimeOf() + (inbox ? consumerSilence : consumerSilence / 6);
    if (!inbox)
        return;
    m_log = std::move(*inbox);
    if (!m_isCaughtUp && m_nats.isStreamEmpty())
        noteCaughtUp();
}

void Subscriber::noteCaughtUp()
{
    if (!std::exchange(m_isCaughtUp, true))
        emit caughtUp();
}

} // namespace hrd::net

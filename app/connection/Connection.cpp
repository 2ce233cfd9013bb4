#include "app/connection/Connection.h"

#include "app/storage/ContentLoader.h"
#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "net/link/SteadyTime.h"

#include <QScopedValueRollback>

namespace hrd::app {

namespace {

/// Only a seated player has anything to do on time. A spectator's timer just keeps the link alive.
int tickIntervalMs(const Client &client, bool hasBotPlayer)
{
    if (client.turn() || hasBotPlayer)
        return std::clamp(int(8 / client.clock().scale), 1, 8);
    return client.link().isUp() ? 250 : 50;
}

} // namespace

RacingLink::Dials dialsFor(const Invite &invite, const QString &token, Purpose purpose)
{
    RacingLink::Dials dials;
    for (const QString &code : {invite.code, token}) {
        if (!code.isEmpty())
            dials.emplace_back([keyed = Invite{invite.address, invite.port, code}, purpose] {
                return SocketLink::dial(keyed, purpose);
            });
    }
    return dials;
}

Dialer dialerFor(const Invite &invite, Purpose purpose)
{
    return [invite, purpose](const QString &token) {
        return LinkHandle(new RacingLink({dialsFor(invite, token, purpose)}));
    };
}

Connection::Connection(const std::shared_ptr<const Content> &content, Dialer dialer,
                       const Join &join, const std::optional<BotPlayerOptions> &botPlayer)
    : Connection(content, helloFor(contentHash(*content)), std::move(dialer), join, botPlayer)
{
}

Connection::Connection(std::shared_ptr<const Content> content, Hello build, Dialer dialer,
                       const Join &join, const std::optional<BotPlayerOptions> &botPlayer)
    : m_content(std::move(content))
    , m_dialer(std::move(dialer))
    , m_client(*m_content, std::move(build), join)
{
    if (botPlayer)
        m_botPlayer.emplace(*m_content, m_client, *botPlayer);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Connection::tick);
    m_timer.start(0);
}

RealTime Connection::realNow() const
{
    return realTimeOf();
}

Instant Connection::at(std::chrono::steady_clock::time_point time) const
{
    return m_client.clock().at(realTimeOf(time));
}

void Connection::act(const std::function<void(Client &)> &action)
{
    action(m_client);
    flush();
}

void Connection::changeServer(Dialer dialer)
{
    m_dialer = std::move(dialer);

    act([](Client &client) { client.changeServer(realTimeOf()); });
}

void Connection::tick()
{
    const RealTime now = realTimeOf();
    if (m_botPlayer)
        m_botPlayer->tick(now);
    m_client.tick(now);
    flush();
}

qint64 Connection::traffic() const
{
    return m_earlierTraffic + (m_link ? m_link->traffic() : 0);
}

void Connection::hangUp()
{
    m_earlierTraffic = traffic();
    m_link.reset();
}

void Connection::dial()
{
    hangUp();
    m_link = m_dialer(QString::fromStdString(m_client.claim().token));
    connect(m_link.get(), &Link::opened, this, [this] { act(&Client::linkOpened); });
    connect(m_link.get(), &Link::received, this, &Connection::receive);
    connect(m_link.get(), &Link::closed, this, &Connection::linkClosed);
}

void Connection::receive(const QByteArray &frame)
{
    const Decoded decoded = decode(frame.toStdString());
    if (decoded.message)
        m_client.receive(*decoded.message, realTimeOf());
    else
        m_client.linkClosed(tr("The host sent a message that cannot be read: %1")
                                .arg(QString::fromStdString(decoded.problem))
                                .toStdString(),
                            true, realTimeOf());
    flush();
    // A turn begins at once, whatever the timer's interval was.
    if (m_client.room().liveRun() && m_client.room().liveRun()->batter() == m_client.me()
        && !m_client.turn())
        tick();
}

void Connection::linkClosed(const QString &reason, Link::Fault fault)
{
    m_client.linkClosed(reason.toStdString(), Link::isFinal(fault), realTimeOf());
    flush();
}

void Connection::flush()
{
    // A slot that reacts to an update may add to the outbox. The outer call's loop handles that, in
    // order.
    if (m_isFlushing)
        return;
    const QScopedValueRollback flushing(m_isFlushing, true);
    for (bool more = true; more;) {
        const Outbox outbox = m_client.takeOutbox();
        for (const Message &message : outbox.messages) {
            if (m_link)
                m_link->send(QByteArray::fromStdString(encode(message)));
        }
        if (outbox.hangUp)
            hangUp();
        if (outbox.dial && !m_client.hasEnded())
            dial();
        for (const Update &update : outbox.updates)
            emit updated(update);
        more = !outbox.updates.empty();
    }

    if (m_client.hasEnded())
        m_timer.stop();
    else if (const int interval = tickIntervalMs(m_client, m_botPlayer.has_value());
             interval != m_timer.interval())
        m_timer.start(interval);
}

} // namespace hrd::app

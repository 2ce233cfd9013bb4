#include "app/cli/GatewayPages.h"

#include "app/storage/ContentLoader.h"
#include "net/codec/Protocol.h"

namespace hrd::app {

GatewayPages::GatewayPages(const WebOptions &options, std::shared_ptr<const Content> content)
    : m_content(std::move(content))
    , m_build(helloFor(contentHash(*m_content)))
    , m_web(options)
{
}

void GatewayPages::setGateway(const Endpoint &endpoint)
{
    QHostAddress address = endpoint.address;
    if (address == QHostAddress::Any || address == QHostAddress::AnyIPv4)
        address = QHostAddress::LocalHost;
    else if (address == QHostAddress::AnyIPv6)
        address = QHostAddress::LocalHostIPv6;
    m_gateway = {address.toString(), endpoint.port};
}

void GatewayPages::take(const gateway::PageChange &change)
{
    using Kind = gateway::PageChange::Kind;
    const auto found = m_rooms.find(change.roomId);
    if (change.kind == Kind::Serve) {
        serve(change);
    } else if (change.kind == Kind::RoomEnded && found != m_rooms.end()) {
        found->second.hasEnded = true;
        found->second.timer.start(found->second.connection ? lastReadTime : Millis(0));
    } else {
        close(change.roomId,
              change.kind == Kind::HostLost ? ReasonCode::HostLost : ReasonCode::HostLeft);
    }
}

void GatewayPages::serve(const gateway::PageChange &change)
{
    WatchedRoom &room = m_rooms[change.roomId];
    if (!room.page) {
        room.page = std::make_unique<SpectatorPage>(m_web, change.code, m_content, m_build);
        room.timer.setSingleShot(true);
        // Queued, since closing a room destroys its timer.
        connect(&room.timer, &QTimer::timeout, room.page.get(), [this, &room] {
            if (room.hasEnded)
                QMetaObject::invokeMethod(
                    this, [this, id = room.served.roomId] { close(id, ReasonCode::HostLeft); },
                    Qt::QueuedConnection);
            else
                join(room);
        });
    } else if (room.served.code != change.code) {
        room.page->renew(change.code);
    }
    room.served = change;
    room.hasEnded = false;
    room.timer.stop();
    if (!room.connection)
        join(room);
}

void GatewayPages::join(WatchedRoom &room)
{
    // The host may have renewed the code by the time that a link must be dialled again.
    const Dialer dialer = [this, &room](const QString &token) {
        const Invite invite{m_gateway.address, m_gateway.port,
                            QString::fromStdString(room.served.watchCode)};
        return dialerFor(invite, Purpose::WatchOnly)(token);
    };
    room.connection = std::make_unique<Connection>(
        m_content, m_build, dialer,
        Join{.entrant = {"Watch page"}, .wantsSeat = false, .feedsPage = true});
    room.page->follow(*room.connection);
    connect(room.connection.get(), &Connection::updated, room.page.get(),
            [this, &room](const Update &update) {
                if (std::holds_alternative<Ended>(update))
                    noteEnded(room);
            });
}

void GatewayPages::noteEnded(WatchedRoom &room)
{
    const std::optional<Reason> goodbye = room.connection->client().goodbye();
    room.connection.release()->deleteLater();
    // A room that has sent everyone away opens again at once.
    if (goodbye && goodbye->code != ReasonCode::EveryoneAway)
        QMetaObject::invokeMethod(
            this, [this, id = room.served.roomId, reason = goodbye->code] { close(id, reason); },
            Qt::QueuedConnection);
    else
        room.timer.start(room.hasEnded ? Millis(0) : rejoinPause);
}

void GatewayPages::close(const std::string &roomId, ReasonCode reason)
{
    if (const auto gone = m_rooms.extract(roomId))
        gone.mapped().page->close(reason);
}

} // namespace hrd::app

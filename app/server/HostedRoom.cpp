#include "app/server/HostedRoom.h"

#include "app/server/WatchPages.h"
#include "net/link/LocalLink.h"

#include <QEventLoop>

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds goodbyeLimit{500};

} // namespace

HostedRoom::HostedRoom(const std::shared_ptr<const Content> &content, const RoomOptions &options,
                       const std::optional<Endpoint> &endpoint, const RoomState &saved,
                       const Registration &registration)
    : m_holderSecret(registration.holderSecret.empty() ? drawCode().toStdString()
                                                       : registration.holderSecret)
    , m_server(endpoint ? std::make_unique<Server>(*endpoint) : nullptr)
{
    m_room = std::make_unique<RoomHost>(content, options, saved);
    if (m_server) {
        m_server->open(*m_room);
        // A room that has moved through a gateway is on a LAN that its players never chose.
        const bool wasOnLan = !registration.gateway && !m_room->room().keys().lanCode.empty();
        if (rulesetFor(options.mode).multiplayer && (!options.takeover || wasOnLan))
            m_server->setOpenOnLan(*m_room, true);
        m_server->useGateway(*m_room, registration.gateway, m_holderSecret);
        connect(m_server.get(), &Server::gatewayChanged, m_server.get(),
                [this] { changeAccess([] {}); });
        connect(m_server.get(), &Server::replaced, this, &HostedRoom::replaced);
        connect(m_server.get(), &Server::internetChanged, m_server.get(),
                [this] { changeAccess([] {}); });
    }
    m_room->moveToThread(m_worker.thread());
    if (m_server) {
        m_server->moveToThread(m_worker.thread());
        m_worker.post([this] { m_server->start(); });
    }
}

HostedRoom::~HostedRoom()
{
    m_worker.call([this] {
        if (m_closing == Closing::End) {
            m_room->shutDown(ReasonCode::HostLeft);
            // Play is over, so nobody gains from seeing the rest early.
            m_room->releaseDelayedFeed();
        } else if (m_closing == Closing::HandOver) {
            // A gateway gives the room only to a successor that it has been told of.
            if (m_server)
                m_server->waitForGateways();
            m_room->handOver();
        } else {
            m_room->suspend();
        }
        if (m_server && m_closing != Closing::End)
            m_server->leaveGateways();
        if (m_server && m_closing != Closing::StandDown) {
            QEventLoop goodbyes;
            connect(m_server.get(), &Server::drained, &goodbyes, &QEventLoop::quit);
            QTimer::singleShot(goodbyeLimit, &goodbyes, &QEventLoop::quit);
            m_server->drain();
            goodbyes.exec();
        }
        if (m_server && m_server->pages())
            m_server->pages()->web().drain();
        m_server.reset();
        m_room.reset();
    });
}

Dialer HostedRoom::dialer(AccessRight right)
{
    return [this, right](const QString & /*token*/) {
        std::pair<LinkHandle, LinkHandle> ends = LocalLink::pair();
        ends.second->moveToThread(m_worker.thread());
        m_worker.call([&] { m_room->attach(std::move(ends.second), right); });
        return std::move(ends.first);
    };
}

Invite HostedRoom::invite(AccessRight right)
{
    Invite invite;
    m_worker.call([&] { invite = m_server->invite(*m_room, right); });
    return invite;
}

RoomAccess HostedRoom::access()
{
    RoomAccess access;
    m_worker.call([&] { access = m_server->access(*m_room); });
    return access;
}

void HostedRoom::renew(AccessRight right)
{
    changeAccess([this, right] { m_server->renew(*m_room, right); });
}

void HostedRoom::setOpenOnLan(bool open)
{
    changeAccess([this, open] { m_server->setOpenOnLan(*m_room, open); });
}

void HostedRoom::awaitLateSeat(PlayerId player)
{
    m_worker.post([this, player] { m_room->awaitLateSeat(player); });
}

void HostedRoom::useAddress(const QString &address)
{
    changeAccess([this, address] { m_server->useAddress(address); });
}

void HostedRoom::setOpenToInternet(bool open)
{
    changeAccess([this, open] { m_server->setOpenToInternet(open); });
}

void HostedRoom::useGateway(const std::optional<GatewayOptions> &options)
{
    changeAccess([this, options] { m_server->useGateway(*m_room, options, m_holderSecret); });
}

void HostedRoom::setShortCodeShown(bool shown)
{
    changeAccess([this, shown] { m_server->setShortCodeShown(*m_room, shown); });
}

void HostedRoom::serveWatchPage(const WebOptions &options)
{
    // The old one may hold the same port.
    m_worker.call([this] { m_server->servePages(nullptr); });
    auto pages = std::make_unique<WatchPages>(options);
    pages->moveToThread(m_worker.thread());
    m_worker.call([&] { m_server->servePages(std::move(pages)); });
    changeAccess([] {});
}

void HostedRoom::stopWatchPage()
{
    changeAccess([this] { m_server->servePages(nullptr); });
}

void HostedRoom::renewWatchUrl()
{
    changeAccess([this] { m_server->renewWatchUrl(*m_room); });
}

void HostedRoom::setSpectatorDelay(Millis delay)
{
    changeAccess([this, delay] { m_room->setSpectatorDelay(delay); });
}

void HostedRoom::changeAccess(const std::function<void()> &change)
{
    m_worker.post([this, change] {
        if (!m_server)
            return;
        change();
        QMetaObject::invokeMethod(
            this, [this, access = m_server->access(*m_room)] { emit accessChanged(access); });
    });
}

} // namespace hrd::app

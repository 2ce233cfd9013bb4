#include "app/server/HostedRoom.h"

#include "net/link/LocalLink.h"

#include <QEventLoop>

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds goodbyeLimit{500};

} // namespace

HostedRoom::HostedRoom(const std::shared_ptr<const Content> &content, const RoomOptions &options,
                       const std::optional<Endpoint> &endpoint, const RoomState &saved)
    : m_server(endpoint ? std::make_unique<Server>(*endpoint) : nullptr)
{
    m_room = std::make_unique<RoomHost>(content, options, saved);
    m_room->moveToThread(m_worker.thread());
    if (m_server) {
        m_server->open(*m_room);
        m_server->setOpenOnLan(*m_room, true);
        connect(m_server.get(), &Server::internetChanged, m_server.get(),
                [this] { changeAccess([] {}); });
        m_server->moveToThread(m_worker.thread());
    }
}

HostedRoom::~HostedRoom()
{
    m_worker.call([this] {
        m_room->shutDown(ReasonCode::HostLeft);
        if (m_server) {
            QEventLoop goodbyes;
            connect(m_server.get(), &Server::drained, &goodbyes, &QEventLoop::quit);
            QTimer::singleShot(goodbyeLimit, &goodbyes, &QEventLoop::quit);
            m_server->drain();
            goodbyes.exec();
        }
        m_server.reset();
        m_room.reset();
    });
}

Dialer HostedRoom::dialer()
{
    return [this](const QString & /*token*/) {
        std::pair<LinkHandle, LinkHandle> ends = LocalLink::pair();
        ends.second->moveToThread(m_worker.thread());
        m_worker.call([&] { m_room->attach(std::move(ends.second), AccessRight::Owner); });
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

void HostedRoom::useAddress(const QString &address)
{
    changeAccess([this, address] { m_server->useAddress(address); });
}

void HostedRoom::setOpenToInternet(bool open)
{
    changeAccess([this, open] { m_server->setOpenToInternet(open); });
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

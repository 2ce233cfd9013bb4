#include "app/server/Server.h"

#include "net/tcp/Lan.h"

namespace hrd::app {

namespace {

AccessCodes::Use useOf(AccessRight right)
{
    return right == AccessRight::Watch ? AccessCodes::Use::Watch : AccessCodes::Use::Play;
}

} // namespace

Server::Server(const Endpoint &endpoint)
    : m_listener(endpoint)
    , m_bind(endpoint.address)
    , m_port(m_listener.port())
    , m_address(reachableAddresses(m_bind).first())
{
    connect(&m_listener.listener(), &Listener::drained, this, &Server::drained);
    m_listener.open();
    connect(&m_beacon, &QTimer::timeout, this, [this] {
        for (const auto &[room, lanId] : m_lanIds)
            announceRoom(*room, lanId);
    });
    m_beacon.start(1000);
}

void Server::issue(const AccessCodes::Key &key)
{
    m_keys.add(key, [this, key](SocketHandle link, bool isShortOfFiles) {
        if (key.use == AccessCodes::Use::Watch || link->purpose() == Purpose::WatchOnly) {
            m_audiences.admit(key.room->id(), std::move(link), isShortOfFiles);
            return;
        }
        SocketLink::handOver(std::move(link), *key.room, [room = key.room](SocketHandle moved) {
            room->attach(std::move(moved), AccessRight::Play);
        });
    });
}

void Server::open(RoomHost &room)
{
    m_audiences.open(room.id(), room.maxSpectators(), room,
                     [&room](const Message &message) { room.receiveFromAudience({}, message); });
    m_audiences.read(room.id(), room.opening());
    connect(&room, &RoomHost::audienceFeed, this, [this, &room](const AudienceFeed &audienceFeed) {
        m_audiences.read(room.id(), audienceFeed);
    });
    renew(room, AccessRight::Play);
    renew(room, AccessRight::Watch);
    connect(&room, &RoomHost::tokenIssued, this,
            [this, &room](const QString &token) { issue({token, &room, AccessCodes::Use::Seat}); });
    connect(&room, &RoomHost::logged, this, [this, &room](const Entry &entry) {
        if (std::holds_alternative<Roster>(entry.event))
            m_keys.forgetLapsedSeats(room);
    });
}

Invite Server::invite(const RoomHost &room, AccessRight right) const
{
    const bool isOutside =
        m_internet.state == MappingStatus::State::Opened && m_address == m_internet.address;
    return {m_address, isOutside ? m_internet.port : m_port, m_keys.codeOf(room, useOf(right))};
}

RoomAccess Server::access(const RoomHost &room) const
{
    QStringList addresses = reachableAddresses(m_bind);
    if (m_internet.state == MappingStatus::State::Opened)
        addresses.prepend(m_internet.address);
    return {invite(room, AccessRight::Play), invite(room, AccessRight::Watch), addresses,
            !m_keys.codeOf(room, AccessCodes::Use::Lan).isEmpty(), m_internet};
}

void Server::renew(RoomHost &room, AccessRight right)
{
    m_keys.withdraw(room, useOf(right));
    issue({drawCode(), &room, useOf(right)});
}

void Server::setOpenOnLan(RoomHost &room, bool open)
{
    if (open == m_lanIds.contains(&room))
        return;
    if (open) {
        issue({drawCode(), &room, AccessCodes::Use::Lan});
        announceRoom(room, m_lanIds[&room] = drawCode());
    } else {
        m_keys.withdraw(room, AccessCodes::Use::Lan);
        announceRoom(room, m_lanIds.extract(&room).mapped());
    }
}

void Server::announceRoom(const RoomHost &room, const QString &lanId) const
{
    Announcement announcement = announcementOf(room.state());
    announcement.roomId = lanId.toStdString();
    announcement.build = room.build();
    announcement.port = m_port;
    announcement.code = m_keys.codeOf(room, AccessCodes::Use::Lan).toStdString();
    announce(announcement, m_bind);
}

void Server::useAddress(const QString &address)
{
    m_address = address;
}

void Server::setOpenToInternet(bool open)
{
    const auto note = [this](const MappingStatus &opening) {
        if (opening.state == MappingStatus::State::Opened)
            m_address = opening.address;
        else if (m_address == m_internet.address)
            m_address = reachableAddresses(m_bind).first();
        m_internet = opening;
    };
    m_portMapping.reset();
    note({open ? MappingStatus::State::Asking : MappingStatus::State::LanOnly});
    if (!open)
        return;
    m_portMapping = std::make_unique<PortMapping>(m_bind, m_port);
    connect(m_portMapping.get(), &PortMapping::answered, this,
            [this, note](const MappingStatus &opening) {
                note(opening);
                emit internetChanged(opening);
            });
}

void Server::drain()
{
    while (!m_lanIds.empty())
        setOpenOnLan(*m_lanIds.begin()->first, false);
    m_listener.drain();
}

} // namespace hrd::app

#include "app/runtime/Server.h"

#include "net/transport/Lan.h"

namespace hrd {

namespace {

Keyring::Use useOf(Right right)
{
    return right == Right::Watch ? Keyring::Use::Watch : Keyring::Use::Play;
}

} // namespace

Server::Server(const Endpoint &endpoint)
    : m_doorway(endpoint)
    , m_bind(endpoint.address)
    , m_port(m_doorway.port())
    , m_address(reachableAddresses(m_bind).first())
{
    connect(&m_doorway.listener(), &Listener::drained, this, &Server::drained);
    m_doorway.open();
    connect(&m_beacon, &QTimer::timeout, this, [this] {
        for (const auto &[room, lanId] : m_lanIds)
            announceRoom(*room, lanId);
    });
    m_beacon.start(1000);
}

void Server::issue(const Keyring::Key &key)
{
    m_keys.add(key, [this, key](SocketHandle link, bool isCrowded) {
        if (key.use == Keyring::Use::Watch || link->purpose() == Purpose::WatchOnly) {
            m_stands.admit(key.room->id(), std::move(link), isCrowded);
            return;
        }
        SocketLink::handOver(std::move(link), *key.room, [room = key.room](SocketHandle moved) {
            room->attach(std::move(moved), Right::Play);
        });
    });
}

void Server::open(RoomHost &room)
{
    m_stands.open(room.id(), room.maxSpectators(), room,
                  [&room](const Message &remark) { room.hear({}, remark); });
    m_stands.read(room.id(), room.opening());
    connect(&room, &RoomHost::bulletin, this,
            [this, &room](const Bulletin &bulletin) { m_stands.read(room.id(), bulletin); });
    renew(room, Right::Play);
    renew(room, Right::Watch);
    connect(&room, &RoomHost::tokenIssued, this,
            [this, &room](const QString &token) { issue({token, &room, Keyring::Use::Seat}); });
    connect(&room, &RoomHost::logged, this, [this, &room](const Entry &entry) {
        if (std::holds_alternative<Roster>(entry.event))
            m_keys.forgetLapsedSeats(room);
    });
}

Invite Server::invite(const RoomHost &room, Right right) const
{
    const bool isOutside =
        m_internet.state == Opening::State::Opened && m_address == m_internet.address;
    return {m_address, isOutside ? m_internet.port : m_port, m_keys.codeOf(room, useOf(right))};
}

Doors Server::doors(const RoomHost &room) const
{
    QStringList addresses = reachableAddresses(m_bind);
    if (m_internet.state == Opening::State::Opened)
        addresses.prepend(m_internet.address);
    return {invite(room, Right::Play), invite(room, Right::Watch), addresses,
            !m_keys.codeOf(room, Keyring::Use::Lan).isEmpty(), m_internet};
}

void Server::renew(RoomHost &room, Right right)
{
    m_keys.withdraw(room, useOf(right));
    issue({drawCode(), &room, useOf(right)});
}

void Server::setOpenOnLan(RoomHost &room, bool open)
{
    if (open == m_lanIds.contains(&room))
        return;
    if (open) {
        issue({drawCode(), &room, Keyring::Use::Lan});
        announceRoom(room, m_lanIds[&room] = drawCode());
    } else {
        m_keys.withdraw(room, Keyring::Use::Lan);
        announceRoom(room, m_lanIds.extract(&room).mapped());
    }
}

void Server::announceRoom(const RoomHost &room, const QString &lanId) const
{
    Announcement announcement = announcementOf(room.state());
    announcement.roomId = lanId.toStdString();
    announcement.build = room.build();
    announcement.port = m_port;
    announcement.code = m_keys.codeOf(room, Keyring::Use::Lan).toStdString();
    announce(announcement, m_bind);
}

void Server::useAddress(const QString &address)
{
    m_address = address;
}

void Server::setOpenToInternet(bool open)
{
    const auto note = [this](const Opening &opening) {
        if (opening.state == Opening::State::Opened)
            m_address = opening.address;
        else if (m_address == m_internet.address)
            m_address = reachableAddresses(m_bind).first();
        m_internet = opening;
    };
    m_routerPort.reset();
    note({open ? Opening::State::Asking : Opening::State::LanOnly});
    if (!open)
        return;
    m_routerPort = std::make_unique<RouterPort>(m_bind, m_port);
    connect(m_routerPort.get(), &RouterPort::answered, this, [this, note](const Opening &opening) {
        note(opening);
        emit internetChanged(opening);
    });
}

void Server::drain()
{
    while (!m_lanIds.empty())
        setOpenOnLan(*m_lanIds.begin()->first, false);
    m_doorway.drain();
}

} // namespace hrd

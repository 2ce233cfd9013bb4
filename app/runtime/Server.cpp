#include "app/runtime/Server.h"

#include "net/transport/Tls.h"
#include "net/wire/Digest.h"

namespace hrd {

Server::Server(const Endpoint &endpoint)
    : m_listener(
          endpoint.address, endpoint.port,
          [this](const QByteArray &identity) {
              const auto key = m_keys.find(identity);
              return key == m_keys.end() ? QString() : key->second.code;
          },
          [this](LinkHandle link, const QString &code) {
              if (const auto key = m_keys.find(identityOf(code)); key != m_keys.end())
                  key->second.room->attach(std::move(link), key->second.right);
          })
    , m_address(reachableAddresses(endpoint.address).first())
    , m_port(m_listener.serverPort())
{
    m_listener.setParent(this);
}

void Server::open(RoomHost &room)
{
    renew(room, Right::Play);
    renew(room, Right::Watch);
    connect(&room, &RoomHost::tokenIssued, this,
            [this, &room](const QString &token) { addKey({token, &room, Right::Play, true}); });
    connect(&room, &RoomHost::logged, this, [this](const Entry &entry) {
        if (std::holds_alternative<Roster>(entry.event))
            forgetLapsedTokens();
    });
}

Invite Server::invite(const RoomHost &room, Right right) const
{
    for (const auto &[identity, key] : m_keys) {
        if (key.room == &room && key.right == right && !key.isToken)
            return {m_address, m_port, key.code};
    }
    return {};
}

void Server::renew(RoomHost &room, Right right)
{
    m_keys.erase(identityOf(invite(room, right).code));
    addKey({drawCode(), &room, right});
}

void Server::addKey(const Key &key)
{
    m_keys.insert_or_assign(identityOf(key.code), key);
}

void Server::forgetLapsedTokens()
{
    std::erase_if(m_keys, [](const auto &each) {
        const Key &key = each.second;
        return key.isToken
               && std::ranges::count(key.room->state().roster.players,
                                     digest(key.code.toStdString()), &Seat::tokenHash)
                      == 0;
    });
}

void Server::drain()
{
    m_listener.close();
    m_keys.clear();
    const auto check = [this] {
        if (m_listener.liveLinks() == 0)
            emit drained();
    };
    connect(&m_listener, &Listener::linkGone, this, check);
    QMetaObject::invokeMethod(this, check, Qt::QueuedConnection);
}

} // namespace hrd

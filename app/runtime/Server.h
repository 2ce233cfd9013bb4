#pragma once

#include "app/runtime/RoomHost.h"
#include "net/transport/Listener.h"

namespace hrd {

struct Endpoint
{
    QHostAddress address = QHostAddress::Any;
    /// 0 picks a free one.
    quint16 port = defaultPort;
};

/// Rooms behind one port. A connection's code picks the room and the right.
class Server : public QObject
{
    Q_OBJECT

public:
    /// Throws ListenError.
    explicit Server(const Endpoint &endpoint);

    /// Gives a room its two codes. The room must outlive the server.
    void open(RoomHost &room);
    /// `right` is Play or Watch.
    [[nodiscard]] Invite invite(const RoomHost &room, Right right) const;
    /// Those who are in stay in, and a seat can still reconnect.
    void renew(RoomHost &room, Right right);

    /// Takes no more connections, and says `drained` once those that it has are closed.
    void drain();

signals:
    void drained();

private:
    struct Key
    {
        QString code;
        RoomHost *room = nullptr;
        Right right = Right::Watch;
        bool isToken = false;
    };

    void addKey(const Key &key);
    void forgetLapsedTokens();

    /// By identity.
    std::map<QByteArray, Key> m_keys;
    Listener m_listener;
    QString m_address;
    quint16 m_port;
};

} // namespace hrd

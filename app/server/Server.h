#pragma once

#include "app/server/AccessCodes.h"
#include "app/server/AudienceThread.h"
#include "net/tcp/PortMapping.h"

namespace hrd::app {

/// All the ways into one room.
struct RoomAccess
{
    Invite play;
    Invite watch;
    /// Those that an invite can hold.
    QStringList addresses;
    bool openOnLan = false;
    MappingStatus internet;
};

/// Rooms behind one port. A connection's code picks the room and the right. Handshakes and
/// audiences each have a thread of their own, so that no crowd delays a room.
class Server : public QObject
{
    Q_OBJECT

public:
    /// Throws ListenError.
    explicit Server(const Endpoint &endpoint);

    /// Gives a room its two codes, and opens it by invite only. The room must outlive the server.
    void open(RoomHost &room);
    /// `right` is Play or Watch.
    [[nodiscard]] Invite invite(const RoomHost &room, Right right) const;
    [[nodiscard]] RoomAccess access(const RoomHost &room) const;

    /// Those who are in stay in, and a seat can still reconnect.
    void renew(RoomHost &room, Right right);
    void setOpenOnLan(RoomHost &room, bool open);
    /// Puts one of RoomAccess::addresses, or a name that leads here, into the invites.
    void useAddress(const QString &address);
    /// Asks the router for the port, or gives it back.
    void setOpenToInternet(bool open);

    /// Takes no more connections, and says `drained` once those that it has are closed.
    void drain();

signals:
    /// The router has answered, or has taken the port away.
    void internetChanged(const hrd::net::MappingStatus &opening);
    void drained();

private:
    void issue(const AccessCodes::Key &key);
    void announceRoom(const RoomHost &room, const QString &lanId) const;

    AudienceThread m_audiences;
    ListenerThread m_listener;
    AccessCodes m_keys{m_listener};
    QHostAddress m_bind;
    quint16 m_port;
    QString m_address;

    /// The id that each room has on the LAN, for those that are open there.
    std::map<RoomHost *, QString> m_lanIds;
    QTimer m_beacon{this};
    std::unique_ptr<PortMapping> m_portMapping;
    MappingStatus m_internet;
};

} // namespace hrd::app

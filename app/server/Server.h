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
    /// The addresses that an invite can use.
    QStringList addresses;
    bool openOnLan = false;
    MappingStatus internet;
};

/// Serves rooms on one port. A connection's access code selects the room and its AccessRight.
/// Handshakes and audiences each have a thread of their own, so that a rush of connections cannot
/// delay a room.
class Server : public QObject
{
    Q_OBJECT

public:
    /// Throws ListenError.
    explicit Server(const Endpoint &endpoint);

    /// Gives a room its two codes, and opens it by invite only. The room must outlive the server.
    void open(RoomHost &room);
    /// `right` is Play or Watch.
    [[nodiscard]] Invite invite(const RoomHost &room, AccessRight right) const;
    [[nodiscard]] RoomAccess access(const RoomHost &room) const;

    /// Replaces the room's code for `right`. Existing connections stay, and a seated player can
    /// still reconnect.
    void renew(RoomHost &room, AccessRight right);
    void setOpenOnLan(RoomHost &room, bool open);
    /// Puts one of RoomAccess::addresses, or a name that leads here, into the invites.
    void useAddress(const QString &address);
    /// Asks the router to forward the port, or to stop forwarding it.
    void setOpenToInternet(bool open);

    /// Stops accepting connections, and emits `drained` once the existing ones have closed.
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

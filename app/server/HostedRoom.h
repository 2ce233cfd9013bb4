#pragma once

#include "app/server/Server.h"

namespace hrd::app {

/// The room that a window hosts, on a thread of its own so that a slow frame delays nobody else.
/// The window's player joins it like anyone, with a Connection made from dialer().
class HostedRoom : public QObject
{
    Q_OBJECT

public:
    /// Solo and practice have no endpoint. To go on from a SavedRun, pass its room here, and its
    /// token and run id as the Join's claim. Throws ListenError.
    HostedRoom(const std::shared_ptr<const Content> &content, const RoomOptions &options,
               const std::optional<Endpoint> &endpoint, const RoomState &saved = {});
    /// Tells the guests "The host left the game".
    ~HostedRoom() override;
    Q_DISABLE_COPY_MOVE(HostedRoom)

    /// Must not be used after this is gone.
    [[nodiscard]] Dialer dialer();

    // These need an endpoint, and do what Server's do. The room starts open on the LAN.
    [[nodiscard]] Invite invite(AccessRight right);
    [[nodiscard]] RoomAccess access();
    void renew(AccessRight right);
    void setOpenOnLan(bool open);
    void useAddress(const QString &address);
    void setOpenToInternet(bool open);

signals:
    /// Emitted after any change of access, and when the router answers.
    void accessChanged(const hrd::app::RoomAccess &access);

private:
    void changeAccess(const std::function<void()> &change);

    WorkerThread m_worker{"room"};
    /// Both live on that thread.
    std::unique_ptr<RoomHost> m_room;
    std::unique_ptr<Server> m_server;
};

} // namespace hrd::app

#pragma once

#include "app/server/Server.h"
#include "app/storage/DataFolder.h"
#include "game/run/Rewards.h"

#include <QUrl>

namespace hrd::app {

class HostedRoom;

/// Which room to enter, and as whom.
struct Destination
{
    /// Someone else's room. Without it, this window holds the room.
    std::optional<Invite> invite;
    RoomOptions options;
    /// Where others reach a room that this window holds.
    std::optional<Endpoint> endpoint;
    /// What that room goes on from.
    RoomState saved;
    Join join;
    std::optional<BotPlayerOptions> botPlayer;
    /// Where this window serves the overlay, if it does.
    QUrl overlay;
};

/// One stay in a room: all that the screens know of threads, sockets, clocks and saves.
/// Destroying it leaves the room, and keeps a run that this window holds.
class Visit : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] virtual const Client &client() const = 0;
    /// Does something to the client, and sends what follows at once.
    virtual void act(const std::function<void(Client &)> &action) = 0;
    /// Lets the client do what is due.
    virtual void tick() = 0;
    /// The clock that the client runs on.
    [[nodiscard]] virtual RealTime realNow() const = 0;
    /// Empty for an invite that this player does not have.
    [[nodiscard]] virtual QString invite(Right right) const = 0;
    /// Null unless this window holds a room that others can reach.
    [[nodiscard]] virtual HostedRoom *openRoom() const { return nullptr; }
    /// Throws the run's save away.
    virtual void abandon() = 0;

    void send(const Message &message)
    {
        act([&](Client &client) { client.send(message); });
    }
    [[nodiscard]] Instant now() const { return client().clock().at(realNow()); }

signals:
    void updated(const hrd::net::Update &update);
    void awarded(const hrd::game::Award &award);
    /// As PlayerStore::failed.
    void saveFailed(const QString &sentence, const QString &path);
};

/// Throws ListenError.
using VisitOpener = std::function<std::unique_ptr<Visit>(const Destination &)>;

} // namespace hrd::app

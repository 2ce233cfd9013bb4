#pragma once

#include "app/Namespace.h"
#include "net/client/BotPlayer.h"
#include "net/tcp/SocketLink.h"

#include <QTimer>

#include <functional>

namespace hrd::app {

/// Opens a new link to a room. Given a seat's token, it keys the link with that instead of the
/// code.
using Dialer = std::function<LinkHandle(const QString &token)>;

[[nodiscard]] Dialer dialerFor(const Invite &invite, Purpose purpose = Purpose::AsTheCodeAllows);

/// A Client with a link and a clock: one stay in a room, from dialling to Ended.
/// It starts by itself once the event loop runs. Delete it with deleteLater() from inside
/// `updated`.
class Connection : public QObject
{
    Q_OBJECT

public:
    /// With `pilot`, a bot plays the seat.
    Connection(const std::shared_ptr<const Content> &content, Dialer dialer, const Join &join,
               const std::optional<BotPlayerOptions> &botPlayer = {});
    /// For one of many, which need not each hash the content to learn their `build`.
    Connection(std::shared_ptr<const Content> content, Hello build, Dialer dialer, const Join &join,
               const std::optional<BotPlayerOptions> &botPlayer = {});

    [[nodiscard]] const Client &client() const { return m_client; }
    [[nodiscard]] const Content &content() const { return *m_content; }

    /// The room's game time, now or at an input event's timestamp.
    [[nodiscard]] Instant now() const;
    [[nodiscard]] Instant at(std::chrono::steady_clock::time_point time) const;

    /// Does something to the client, and sends what follows at once. A swing's Predicted updates
    /// have been emitted by the time that this returns.
    void act(const std::function<void(Client &)> &action);
    void send(const Message &message);
    /// Gives the seat up for good. For the player whose window holds the room, that ends the room.
    void leave();
    /// Lets the client throw a pitch that is due. A timer does it too; call it before drawing a
    /// frame.
    void tick();

    /// Link::traffic, over all the links that it has had.
    [[nodiscard]] qint64 traffic() const;

signals:
    void updated(const hrd::net::Update &update);

private:
    void dial();
    void hangUp();
    void receive(const QByteArray &frame);
    void linkClosed(const QString &reason, Link::Fault fault);
    void flush();

    std::shared_ptr<const Content> m_content;
    Dialer m_dialer;
    Client m_client;
    std::optional<BotPlayer> m_botPlayer;
    LinkHandle m_link;
    QTimer m_timer{this};
    bool m_dialsWithToken = false;
    bool m_isFlushing = false;
    qint64 m_earlierTraffic = 0;
};

} // namespace hrd::app

#pragma once

#include "app/connection/ClientDriver.h"
#include "net/client/BotPlayer.h"
#include "net/link/RacingLink.h"
#include "net/tcp/SocketLink.h"

#include <QTimer>

#include <functional>

namespace hrd::app {

/// The ways to dial one invite: with its code, and then with the token, if that is not empty.
[[nodiscard]] RacingLink::Dials dialsFor(const Invite &invite, const QString &token,
                                         Purpose purpose);
/// It always dials the same place. RoomFollower's also finds a room that has moved.
[[nodiscard]] Dialer dialerFor(const Invite &invite, Purpose purpose = Purpose::AsTheCodeAllows);

/// Runs a Client over links on the real clock, from the first dial until it has Ended.
/// It starts by itself once the event loop runs. Delete it with deleteLater() from inside
/// `updated`.
class Connection : public ClientDriver
{
    Q_OBJECT

public:
    /// With `botPlayer`, a bot plays the seat.
    Connection(const std::shared_ptr<const Content> &content, Dialer dialer, const Join &join,
               const std::optional<BotPlayerOptions> &botPlayer = {});
    /// Takes a ready `build`, so that many connections need not each hash the content.
    Connection(std::shared_ptr<const Content> content, Hello build, Dialer dialer, const Join &join,
               const std::optional<BotPlayerOptions> &botPlayer = {});

    [[nodiscard]] const Client &client() const override { return m_client; }
    [[nodiscard]] const Content &content() const override { return *m_content; }
    [[nodiscard]] RealTime realNow() const override;
    void act(const std::function<void(Client &)> &action) override;
    /// A timer calls it too.
    void tick() override;
    void changeServer(Dialer dialer) override;

    /// The room's game time at an input event's timestamp.
    [[nodiscard]] Instant at(std::chrono::steady_clock::time_point time) const;
    /// Link::traffic, over all the links that it has had.
    [[nodiscard]] qint64 traffic() const;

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

    bool m_isFlushing = false;
    qint64 m_earlierTraffic = 0;
};

} // namespace hrd::app

#pragma once

#include "app/server/RoomHost.h"
#include "net/relay/Publisher.h"

namespace hrd::app {

/// `hrd serve --nats`: joins the server's rooms to a Publisher.
class NatsRelay
{
public:
    /// Throws NatsError.
    explicit NatsRelay(const NatsOptions &options);

    /// The room must outlive the relay. Only the watch invite is given, so that nothing of the play
    /// code can reach NATS.
    void follow(RoomHost &room, const Invite &watch);
    void storeNow() { m_publisher.storeNow(); }

    /// Calls `then` once NATS has the rooms' last words, or has been waited for long enough.
    void whenStored(const std::function<void()> &then);
    /// Makes that wait a short one.
    void hurry();

private:
    Publisher m_publisher;
    std::map<QString, RoomHost *> m_rooms;
    QTimer m_patience;
};

} // namespace hrd::app

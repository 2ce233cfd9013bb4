#pragma once

#include "app/server/RoomHost.h"
#include "net/relay/Publisher.h"

namespace hrd::app {

/// `hrd serve --nats`: connects the server's rooms to a Publisher.
class NatsRelay
{
public:
    /// Throws NatsError.
    explicit NatsRelay(const NatsOptions &options);

    /// The room must outlive the relay. Only the watch invite is given, so that nothing of the play
    /// code can reach NATS.
    void follow(RoomHost &room, const Invite &watch);
    void storeNow() { m_publisher.storeNow(); }

    /// Calls `then` once NATS has stored the rooms' last messages, or after Nats::retention.
    void whenStored(const std::function<void()> &then);
    /// Cuts that wait to two seconds.
    void shortenWait();

private:
    Publisher m_publisher;
    std::map<QString, RoomHost *> m_rooms;
    QTimer m_closingDeadline;
};

} // namespace hrd::app

#pragma once

#include "app/Namespace.h"
#include "net/link/WorkerThread.h"
#include "net/peer/AudienceFeed.h"
#include "net/tcp/SocketLink.h"

#include <map>

namespace hrd::app {

class AudienceHost;

/// The audiences of a process's rooms, on a thread of their own. Any other thread may call it.
class AudienceThread
{
public:
    using SendToRoom = std::function<void(const Message &message)>;

    AudienceThread();
    ~AudienceThread();
    Q_DISABLE_COPY_MOVE(AudienceThread)

    /// `sendToRoom` is called on the thread of `context`, which must outlive the room's audience.
    void open(const QString &room, int maxSpectators, QObject &context, SendToRoom sendToRoom);
    void read(const QString &room, AudienceFeed audienceFeed);
    /// From the link's own thread.
    void admit(const QString &room, SocketHandle link, bool isShortOfFiles);
    /// Says goodbye to the room's audience, and forgets it.
    void close(const QString &room, ReasonCode reason);
    /// Hangs up on the room's audience with no goodbye, so that they dial again.
    void drop(const QString &room);

private:
    /// Touched only on the thread.
    std::map<QString, std::unique_ptr<AudienceHost>> m_audiences;
    WorkerThread m_worker{"audiences"};
};

} // namespace hrd::app

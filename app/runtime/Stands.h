#pragma once

#include "net/room/Bulletin.h"
#include "net/transport/SocketLink.h"
#include "net/transport/Worker.h"

#include <map>

namespace hrd {

class AudienceHost;

/// The audiences of a process's rooms, on a thread of their own. Any other thread may call it.
class Stands
{
public:
    using Hearer = std::function<void(const Message &remark)>;

    Stands();
    ~Stands();
    Q_DISABLE_COPY_MOVE(Stands)

    /// `hear` is called on the thread of `context`, which must outlive the room's audience.
    void open(const QString &room, int maxSpectators, QObject &context, Hearer hear);
    void read(const QString &room, Bulletin bulletin);
    /// From the link's own thread.
    void admit(const QString &room, SocketHandle link, bool isCrowded);
    /// Says goodbye to the room's audience, and forgets it.
    void close(const QString &room, const std::string &reason);

private:
    /// Touched only on the thread.
    std::map<QString, std::unique_ptr<AudienceHost>> m_audiences;
    Worker m_worker{"stands"};
};

} // namespace hrd

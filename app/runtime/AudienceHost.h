#pragma once

#include "net/room/Audience.h"
#include "net/transport/SocketLink.h"

namespace hrd {

/// An Audience with links and a clock.
class AudienceHost : public QObject
{
    Q_OBJECT

public:
    explicit AudienceHost(int maxSpectators);

    void read(const Bulletin &bulletin);
    void attach(SocketHandle link, bool isCrowded);
    /// Sends what has gathered. It is due every Audience::batchInterval.
    void flush();

signals:
    /// For Room::hear.
    void remarked(const hrd::Message &remark);

private:
    void receive(PeerId peer, const QByteArray &frame);
    void deliver(const Batch &batch);

    Audience m_audience;
    std::map<PeerId, SocketHandle> m_links;
    std::uint64_t m_peersEver = 0;
};

} // namespace hrd

#pragma once

#include "app/Namespace.h"
#include "net/audience/Audience.h"
#include "net/tcp/SocketLink.h"

#include <array>

namespace hrd::app {

/// An Audience with links and a clock. Each spectator is written to once in `batchInterval`, but
/// they take turns by sections, so that the last of thousands is sent news as fresh as the first's.
class AudienceHost : public QObject
{
    Q_OBJECT

public:
    static constexpr Millis batchInterval{100};
    static constexpr int sections = 5;
    static constexpr Millis flushInterval = batchInterval / sections;

    explicit AudienceHost(int maxSpectators);

    void read(const AudienceFeed &audienceFeed);
    void attach(SocketHandle link, bool isShortOfFiles);
    /// Sends the next section what has gathered for it.
    void flush();

signals:
    /// For Room::hear.
    void remarked(const hrd::net::Message &remark);

private:
    struct Outlet
    {
        SocketHandle link;
        QByteArray gathered;
        bool isNew = true;

        void send();
    };

    void receive(PeerId peer, const QByteArray &frame);
    void deliver(const AudienceBatch &batch);
    [[nodiscard]] std::map<PeerId, Outlet> &sectionOf(PeerId peer);

    Audience m_audience;
    std::array<std::map<PeerId, Outlet>, sections> m_sections;
    std::size_t m_turn = 0;
    std::uint64_t m_peersEver = 0;
};

} // namespace hrd::app

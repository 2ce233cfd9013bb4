#pragma once

#include "app/Namespace.h"
#include "net/audience/Audience.h"
#include "net/tcp/SocketLink.h"

#include <array>

namespace hrd::app {

/// Runs an Audience on the real clock, over sockets. Each spectator is written to once in
/// `batchInterval`. They are split into sections that take turns, so that the time spent writing to
/// thousands adds to nobody's delay.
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
    /// Sends the next section its queued bytes.
    void flush();

signals:
    /// For Room::receiveFromAudience.
    void messageForRoom(const hrd::net::Message &message);

private:
    /// A spectator's socket, and the bytes queued for it.
    struct SpectatorLink
    {
        SocketHandle link;
        QByteArray gathered;
        bool isNew = true;

        void send();
    };

    void receive(PeerId peer, const QByteArray &frame);
    void deliver(const AudienceBatch &batch);
    [[nodiscard]] std::map<PeerId, SpectatorLink> &sectionOf(PeerId peer);

    Audience m_audience;
    std::array<std::map<PeerId, SpectatorLink>, sections> m_sections;
    std::size_t m_turn = 0;
    std::uint64_t m_peersEver = 0;
};

} // namespace hrd::app

#pragma once

#include "app/connection/Connection.h"
#include "net/room/Room.h"

#include <deque>

namespace hrd::app {

/// Runs a Room on the real clock: it carries its messages over links, and plays its bots.
class RoomHost : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxMessagesPerTick = 256;

    RoomHost(std::shared_ptr<const Content> content, const RoomOptions &options,
             const RoomState &saved = {});

    void attach(LinkHandle link, AccessRight right);
    /// See Room::receiveFromAudience.
    void receiveFromAudience(const QString &audience, const Message &message);
    /// Handles what has already arrived, then does Room::shutDown.
    void shutDown(ReasonCode reason);

    // These do what Room's do.
    void suspend();
    void handOver();
    void awaitLateSeat(PlayerId player) { m_room.awaitLateSeat(player); }
    void setKeys(const RoomKeys &keys);
    void setGateway(const QString &address, bool isLost);
    [[nodiscard]] const Room &room() const { return m_room; }
    [[nodiscard]] bool owesAnEnding() const { return m_room.owesAnEnding(); }
    /// Names the room to its audiences. It is not secret, and grants no access.
    [[nodiscard]] const QString &id() const { return m_id; }
    [[nodiscard]] int maxSpectators() const { return m_maxSpectators; }
    [[nodiscard]] const RoomState &state() const { return m_room.state(); }
    [[nodiscard]] const Hello &build() const { return m_room.build(); }
    /// What an audience reads before the rest of the feed.
    [[nodiscard]] AudienceFeed opening();

signals:
    void logged(const hrd::game::Entry &entry);
    void audienceFeed(const hrd::net::AudienceFeed &audienceFeed);
    /// The batter's pose, as it is forwarded to the others in the room.
    void posed(const hrd::net::AtBatPose &pose);
    /// A seat's new token. It is a valid TLS key for as long as the seat is held.
    void tokenIssued(const QString &token);
    void keysChanged();
    /// It has shut down, and owesAnEnding() has become false.
    void owesNothing();

private:
    /// A frame, or the closing of a link, that is waiting to be handled.
    struct Arrival
    {
        PeerId peer{};
        /// Nothing when the link has closed.
        std::optional<QByteArray> frame;
    };

    void arrive(Arrival arrival);
    void tick();
    void deliver(const Delivery &delivery);
    void flush();
    void addBot(Skill skill);

    std::shared_ptr<const Content> m_content;
    QString m_id = drawCode();
    int m_maxSpectators;
    Room m_room;
    std::map<PeerId, LinkHandle> m_links;
    std::uint64_t m_peersEver = 0;
    std::deque<Arrival> m_arrivals;
    bool m_isShutDown = false;
    QTimer m_timer{this};
    QTimer m_soon{this};
};

} // namespace hrd::app

#include "app/cli/NatsRelay.h"

#include <spdlog/spdlog.h>

namespace hrd::app {

NatsRelay::NatsRelay(const NatsOptions &options)
    : m_publisher(options)
{
    QObject::connect(&m_publisher, &Publisher::heard, &m_patience,
                     [this](const QString &room, const QString &edge, const Message &remark) {
                         m_rooms.at(room)->receiveFromAudience(edge, remark);
                     });
    m_patience.setSingleShot(true);
    m_patience.setInterval(Nats::retention);
}

void NatsRelay::follow(RoomHost &room, const Invite &watch)
{
    m_rooms.emplace(room.id(), &room);
    m_publisher.open(room.id(), tlsKeyOf(watch.code));
    m_publisher.read(room.id(), room.opening());
    QObject::connect(&room, &RoomHost::audienceFeed, &m_patience,
                     [this, &room](const AudienceFeed &audienceFeed) {
                         m_publisher.read(room.id(), audienceFeed);
                     });
}

void NatsRelay::whenStored(const std::function<void()> &then)
{
    QObject::connect(&m_publisher, &Publisher::stored, &m_patience, then);
    m_patience.callOnTimeout([then] {
        spdlog::warn(
            "NATS is still away, so the edges have not been told that the server is closing");
        then();
    });
    m_patience.start();
    m_publisher.askForReceipt();
}

void NatsRelay::hurry()
{
    m_patience.setInterval(2 * Nats::patience);
}

} // namespace hrd::app

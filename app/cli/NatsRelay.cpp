#include "app/cli/NatsRelay.h"

#include <spdlog/spdlog.h>

namespace hrd::app {

NatsRelay::NatsRelay(const NatsOptions &options)
    : m_publisher(options)
{
    QObject::connect(&m_publisher, &Publisher::heard, &m_closingDeadline,
                     [this](const QString &room, const QString &edge, const Message &remark) {
                         m_rooms.at(room)->receiveFromAudience(edge, remark);
                     });
    m_closingDeadline.setSingleShot(true);
    m_closingDeadline.setInterval(Nats::retention);
}

void NatsRelay::follow(RoomHost &room, const Invite &watch)
{
    m_rooms.emplace(room.id(), &room);
    m_publisher.open(room.id(), tlsKeyOf(watch.code));
    m_publisher.read(room.id(), room.opening());
    QObject::connect(&room, &RoomHost::audienceFeed, &m_closingDeadline,
                     [this, &room](const AudienceFeed &audienceFeed) {
                         m_publisher.read(room.id(), audienceFeed);
                     });
}

void NatsRelay::whenStored(const std::function<void()> &then)
{
    QObject::connect(&m_publisher, &Publisher::stored, &m_closingDeadline, then);
    m_closingDeadline.callOnTimeout([then] {
        spdlog::warn(
            "NATS is still away, so the edges have not been told that the server is closing");
        then();
    });
    m_closingDeadline.start();
    m_publisher.reportWhenStored();
}

void NatsRelay::shortenWait()
{
    m_closingDeadline.setInterval(2 * Nats::requestTimeout);
}

} // namespace hrd::app

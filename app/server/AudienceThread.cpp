#include "app/server/AudienceThread.h"

#include "app/server/AudienceHost.h"
#include "net/link/WakeLimit.h"

namespace hrd::app {

AudienceThread::AudienceThread()
{
    m_worker.post([] { limitWakeRate(AudienceHost::flushInterval / 2); });
    m_worker.every(AudienceHost::flushInterval, [this] {
        for (const auto &[room, audience] : m_audiences)
            audience->flush();
    });
}

AudienceThread::~AudienceThread()
{
    m_worker.call([this] { m_audiences.clear(); });
}

void AudienceThread::open(const QString &room, int maxSpectators, QObject &context,
                          SendToRoom sendToRoom)
{
    m_worker.post([this, room, maxSpectators, &context, sendToRoom = std::move(sendToRoom)] {
        m_audiences[room] = std::make_unique<AudienceHost>(maxSpectators);
        QObject::connect(m_audiences[room].get(), &AudienceHost::messageForRoom, &context,
                         sendToRoom);
    });
}

void AudienceThread::read(const QString &room, AudienceFeed audienceFeed)
{
    m_worker.post([this, room, audienceFeed = std::move(audienceFeed)] {
        m_audiences.at(room)->read(audienceFeed);
    });
}

void AudienceThread::admit(const QString &room, SocketHandle link, bool isShortOfFiles)
{
    SocketLink::handOver(std::move(link), m_worker.context(),
                         [this, room, isShortOfFiles](SocketHandle moved) {
                             if (m_audiences.contains(room))
                                 m_audiences.at(room)->attach(std::move(moved), isShortOfFiles);
                         });
}

void AudienceThread::close(const QString &room, ReasonCode reason)
{
    read(room, {{Notice(Goodbye{{reason}})}});
    drop(room);
}

void AudienceThread::drop(const QString &room)
{
    m_worker.post([this, room] { m_audiences.erase(room); });
}

} // namespace hrd::app

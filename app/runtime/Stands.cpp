#include "app/runtime/Stands.h"

#include "app/runtime/AudienceHost.h"
#include "net/transport/Unhurried.h"

namespace hrd {

Stands::Stands()
{
    m_worker.post([this] { start(); });
}

Stands::~Stands()
{
    m_worker.call([this] {
        m_timer.reset();
        m_audiences.clear();
    });
}

void Stands::start()
{
    wakeSeldom(AudienceHost::flushInterval / 2);
    m_timer = std::make_unique<QTimer>();
    m_timer->setTimerType(Qt::PreciseTimer);
    m_timer->callOnTimeout([this] {
        for (const auto &[room, audience] : m_audiences)
            audience->flush();
    });
    m_timer->start(AudienceHost::flushInterval);
}

void Stands::open(const QString &room, int maxSpectators, QObject &context, Hearer hear)
{
    m_worker.post([this, room, maxSpectators, &context, hear = std::move(hear)] {
        m_audiences[room] = std::make_unique<AudienceHost>(maxSpectators);
        QObject::connect(m_audiences[room].get(), &AudienceHost::remarked, &context, hear);
    });
}

void Stands::read(const QString &room, Bulletin bulletin)
{
    m_worker.post(
        [this, room, bulletin = std::move(bulletin)] { m_audiences.at(room)->read(bulletin); });
}

void Stands::admit(const QString &room, SocketHandle link, bool isCrowded)
{
    SocketLink::handOver(std::move(link), m_worker.context(),
                         [this, room, isCrowded](SocketHandle moved) {
                             if (m_audiences.contains(room))
                                 m_audiences.at(room)->attach(std::move(moved), isCrowded);
                         });
}

void Stands::close(const QString &room, const std::string &reason)
{
    read(room, {{Notice(Goodbye{reason})}});
    m_worker.post([this, room] { m_audiences.extract(room).mapped()->flush(); });
}

} // namespace hrd

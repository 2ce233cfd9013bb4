#include "app/runtime/Stands.h"

#include "app/runtime/AudienceHost.h"
#include "net/transport/Unhurried.h"

namespace hrd {

Stands::Stands()
{
    m_worker.post([] { wakeSeldom(AudienceHost::flushInterval / 2); });
    m_worker.every(AudienceHost::flushInterval, [this] {
        for (const auto &[room, audience] : m_audiences)
            audience->flush();
    });
}

Stands::~Stands()
{
    m_worker.call([this] { m_audiences.clear(); });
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
    m_worker.post([this, room] { m_audiences.erase(room); });
}

} // namespace hrd

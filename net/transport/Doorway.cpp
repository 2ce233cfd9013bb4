#include "net/transport/Doorway.h"

namespace hrd {

Doorway::Doorway(const Endpoint &endpoint)
    : m_listener(std::make_unique<Listener>(endpoint))
    , m_port(m_listener->serverPort())
{
    m_listener->moveToThread(m_worker.thread());
}

Doorway::~Doorway()
{
    m_worker.call([this] { m_listener.reset(); });
}

void Doorway::open()
{
    m_worker.post([this] { m_listener->resumeAccepting(); });
}

void Doorway::allow(const Pass &pass, Listener::Taker take)
{
    m_worker.post([this, pass, take = std::move(take)] { m_listener->allow(pass, take); });
}

void Doorway::revoke(const QByteArray &identity)
{
    m_worker.post([this, identity] { m_listener->revoke(identity); });
}

void Doorway::drain()
{
    m_worker.post([this] { m_listener->drain(); });
}

} // namespace hrd

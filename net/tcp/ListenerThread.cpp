#include "net/tcp/ListenerThread.h"

namespace hrd::net {

ListenerThread::ListenerThread(const Endpoint &endpoint)
    : m_listener(std::make_unique<Listener>(endpoint))
    , m_port(m_listener->serverPort())
{
    m_listener->moveToThread(m_worker.thread());
}

ListenerThread::~ListenerThread()
{
    m_worker.call([this] { m_listener.reset(); });
}

void ListenerThread::open()
{
    m_worker.post([this] { m_listener->resumeAccepting(); });
}

void ListenerThread::allow(const TlsKey &tlsKey, Listener::LinkHandler handler)
{
    m_worker.post(
        [this, tlsKey, handler = std::move(handler)] { m_listener->allow(tlsKey, handler); });
}

void ListenerThread::revoke(const QByteArray &identity)
{
    m_worker.post([this, identity] { m_listener->revoke(identity); });
}

void ListenerThread::meet(const WaitingGuest &guest)
{
    m_worker.post([this, guest] { m_listener->meet(guest); });
}

void ListenerThread::drain()
{
    m_worker.post([this] { m_listener->drain(); });
}

} // namespace hrd::net

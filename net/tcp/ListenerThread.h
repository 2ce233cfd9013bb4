#pragma once

#include "net/link/WorkerThread.h"
#include "net/tcp/Listener.h"

namespace hrd::net {

/// A Listener on a thread of its own, where a burst of handshakes delays nobody who is connected.
/// Link handlers are called on that thread.
class ListenerThread
{
public:
    /// Connections wait until open(). Throws ListenError.
    explicit ListenerThread(const Endpoint &endpoint);
    ~ListenerThread();
    Q_DISABLE_COPY_MOVE(ListenerThread)

    [[nodiscard]] quint16 port() const { return m_port; }
    /// For its signals.
    [[nodiscard]] const Listener &listener() const { return *m_listener; }

    void open();
    // These do what Listener's do.
    void allow(const TlsKey &tlsKey, Listener::LinkHandler handler);
    void revoke(const QByteArray &identity);
    void meet(const WaitingGuest &guest);
    void drain();

private:
    std::unique_ptr<Listener> m_listener;
    quint16 m_port;
    WorkerThread m_worker{"listener"};
};

} // namespace hrd::net

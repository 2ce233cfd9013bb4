#pragma once

#include "net/transport/Listener.h"
#include "net/transport/Worker.h"

namespace hrd {

/// A Listener on a thread of its own, where a burst of handshakes holds up nobody who is in.
/// Takers are called on that thread.
class Doorway
{
public:
    /// Connections wait until open(). Throws ListenError.
    explicit Doorway(const Endpoint &endpoint);
    ~Doorway();
    Q_DISABLE_COPY_MOVE(Doorway)

    [[nodiscard]] quint16 port() const { return m_port; }
    /// For its signals.
    [[nodiscard]] const Listener &listener() const { return *m_listener; }

    void open();
    // These do what Listener's do.
    void allow(const Pass &pass, Listener::Taker take);
    void revoke(const QByteArray &identity);
    void drain();

private:
    std::unique_ptr<Listener> m_listener;
    quint16 m_port;
    Worker m_worker{"doorway"};
};

} // namespace hrd

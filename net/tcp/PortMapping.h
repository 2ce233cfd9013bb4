#pragma once

#include <QHostAddress>
#include <QObject>

#include <thread>

namespace hrd::net {

/// What came of asking the router for a port.
struct MappingStatus
{
    enum class State { LanOnly, Asking, Opened };

    State state = State::LanOnly;
    /// Where the internet reaches the room, once it is Opened.
    QString address;
    quint16 port = 0;
    /// If it is not: why, and what the host can do about it. It holds no address.
    QString advice;
};

/// Asks the router by UPnP to forward a port, keeps the lease up, and gives the port back when it
/// is destroyed. Under a loopback bind it sends nothing.
class PortMapping : public QObject
{
    Q_OBJECT

public:
    PortMapping(const QHostAddress &bind, quint16 port);

signals:
    void answered(const hrd::net::MappingStatus &opening);

private:
    void keepOpen(const std::stop_token &stop, const QHostAddress &bind, quint16 port);
    void report(const MappingStatus &opening);

    std::jthread m_thread;
};

/// Whether the internet cannot reach this address: a home, carrier or link-local network's.
[[nodiscard]] bool isPrivate(const QHostAddress &address);

} // namespace hrd::net

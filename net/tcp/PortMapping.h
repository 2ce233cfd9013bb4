#pragma once

#include "net/tcp/PortLease.h"

#include <QObject>

#include <thread>

namespace hrd::net {

/// Keeps a PortLease with this LAN's router for as long as it lives, on a thread of its own. Under
/// a loopback bind it sends nothing.
class PortMapping : public QObject
{
    Q_OBJECT

public:
    PortMapping(const QHostAddress &bind, quint16 port);

signals:
    /// With the first outcome, and with each change after it.
    void answered(const hrd::net::MappingStatus &status);

private:
    void keepOpen(const std::stop_token &stop, const QHostAddress &bind, quint16 port);
    void report(const MappingStatus &status);

    std::jthread m_thread;
};

} // namespace hrd::net

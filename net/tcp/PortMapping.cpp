#include "net/tcp/PortMapping.h"

#include "net/link/SteadyTime.h"

#include <condition_variable>
#include <mutex>

namespace hrd::net {

PortMapping::PortMapping(const QHostAddress &bind, quint16 port)
    : m_thread([this, bind, port](const std::stop_token &stop) { keepOpen(stop, bind, port); })
{
}

void PortMapping::keepOpen(const std::stop_token &stop, const QHostAddress &bind, quint16 port)
{
    if (bind.isLoopback()) {
        report({.advice = QObject::tr(
                    "This room listens on this computer alone (--bind or HRD_BIND), so no "
                    "router was asked.")});
        return;
    }
    if (!hasUpnp()) {
        report({.advice = QObject::tr("This build of the game has no UPnP. Forward TCP port %1 to "
                                      "this computer in the router's settings, or use a gateway.")
                              .arg(port)});
        return;
    }

    PortLease lease([bind] { return findUpnpRouter(bind); }, port);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!stop.stop_requested()) {
        const MappingStatus before = lease.status();
        const auto pause = lease.request(std::chrono::floor<std::chrono::seconds>(realTimeOf()));
        if (lease.status() != before)
            report(lease.status());
        if (!pause)
            return;
        sleeper.wait_for(lock, stop, *pause, [] { return false; });
    }
}

void PortMapping::report(const MappingStatus &status)
{
    QMetaObject::invokeMethod(
        this, [this, status] { emit answered(status); }, Qt::QueuedConnection);
}

} // namespace hrd::net

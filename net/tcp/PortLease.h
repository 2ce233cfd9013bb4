#pragma once

#include "net/tcp/Router.h"

#include <functional>

namespace hrd::net {

/// Whether the router forwards the room's port.
struct MappingStatus
{
    enum class State { LanOnly, Asking, Opened };

    State state = State::LanOnly;
    /// Where the internet reaches the room, once it is Opened.
    QString address;
    quint16 port = 0;
    /// If the port is not open: why, and what the host can do about it. It contains no address.
    QString advice;
    bool operator==(const MappingStatus &) const = default;
};

/// Gets a port forwarded by a router, renews the lease, and gives the port back when it is
/// destroyed. It has no clock and no thread: its owner calls request() when that is due.
class PortLease
{
public:
    /// After a crash the port closes by itself within this time.
    static constexpr std::chrono::seconds duration{3600};
    static constexpr std::chrono::seconds renewalInterval = duration / 3;
    static constexpr std::chrono::seconds retryInterval{60};

    /// Returns null if there is no router.
    using RouterFinder = std::function<std::unique_ptr<Router>()>;

    PortLease(RouterFinder findRouter, quint16 port);
    ~PortLease();
    Q_DISABLE_COPY_MOVE(PortLease)

    /// Asks for the port, or renews it. Returns how long to wait before the next call, or nothing
    /// if the port was never granted. A renewal that fails is tried again, and changes the status
    /// only once the lease has run out.
    [[nodiscard]] std::optional<std::chrono::seconds> request(std::chrono::seconds now);
    [[nodiscard]] const MappingStatus &status() const { return m_status; }

private:
    /// Nothing if no reply came.
    [[nodiscard]] std::optional<MappingStatus> askRouter();
    [[nodiscard]] MappingStatus failure(const QString &cause) const;

    RouterFinder m_findRouter;
    std::unique_ptr<Router> m_router;
    quint16 m_port;
    /// The outside port that was last granted, or 0.
    quint16 m_granted = 0;
    std::chrono::seconds m_expiry{};
    bool m_lastRequestFailed = true;
    MappingStatus m_status{MappingStatus::State::Asking};
};

/// Whether the internet cannot reach this address: a home, carrier or link-local network's.
[[nodiscard]] bool isPrivate(const QHostAddress &address);

} // namespace hrd::net

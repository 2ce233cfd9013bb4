#pragma once

#include <QHostAddress>

#include <chrono>
#include <memory>
#include <optional>

namespace hrd::net {

/// The router between this LAN and the internet. Every call blocks until it replies or times out.
class Router
{
public:
    /// UPnP's error for an outside port that is forwarded to another computer.
    static constexpr int portTakenError = 718;

    Router() = default;
    virtual ~Router() = default;
    Q_DISABLE_COPY_MOVE(Router)

    /// Null if the router is offline. Nothing if it does not reply.
    [[nodiscard]] virtual std::optional<QHostAddress> outsideAddress() = 0;
    /// Forwards a TCP port to this computer. Returns 0, the router's UPnP error, or a negative
    /// number if no reply came.
    [[nodiscard]] virtual int forward(quint16 outside, quint16 inside,
                                      std::chrono::seconds lease) = 0;
    virtual void stopForwarding(quint16 outside) = 0;
};

/// False in a build without it, which finds no router.
[[nodiscard]] bool hasUpnp();

/// Searches by UPnP on the network of `bind`, for two seconds. Null if no router answers.
[[nodiscard]] std::unique_ptr<Router> findUpnpRouter(const QHostAddress &bind);

} // namespace hrd::net

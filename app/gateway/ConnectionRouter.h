#pragma once

#include "app/gateway/ControlConnection.h"
#include "app/gateway/Gateway.h"
#include "app/gateway/GatewayMetrics.h"
#include "app/gateway/GatewayStore.h"
#include "app/gateway/Splice.h"
#include "net/gateway/Registry.h"

namespace hrd::app {

/// Accepts a gateway's connections, and sends each where its opening says: to the Registry, to
/// wait for a room's host, or to the guest whose ticket it has.
class ConnectionRouter
{
public:
    /// Under a guest's own limit for the handshake, so that the guest is told why.
    static constexpr std::chrono::seconds ticketLife{3};

    ConnectionRouter(const GatewaySettings &settings, prometheus::Registry &metrics);

    [[nodiscard]] quint16 port() const { return m_acceptor.local_endpoint().port(); }
    [[nodiscard]] std::string publicKey() const { return m_key.publicKey(); }

    /// Returns once another thread has called stop().
    void run();
    void stop() { m_io.stop(); }

private:
    using Handle = std::shared_ptr<NewConnection>;

    /// A guest whose host has been sent its ticket.
    struct Guest
    {
        Handle connection;
        gateway::Registry::Target target;
    };

    void listen(const Endpoint &endpoint);
    void accept();
    void tick();
    void route(const Handle &connection, const gateway::Opening &opening);
    void openControl(const Handle &connection);
    void queueGuest(const Handle &connection, const std::string &route);
    void join(const Handle &host, const std::string &ticket);
    void refuse(NewConnection &connection, gateway::Alert alert);
    void refuseGuestsOf(gateway::ClientId holder);
    void flush();

    // The connections in m_io's queue give their shares back when it is destroyed, so it comes
    // after the quotas.
    GatewaySettings m_settings;
    GatewayMetrics m_metrics;
    Quota m_openings;
    Quota m_openingsOfAddress;
    Quota m_connectionsOfAddress;
    Quota m_controls;
    Quota m_guests;
    Quota m_guestsOfRoom;

    GatewayStore m_store;
    SigningKey m_key;
    gateway::Registry m_registry;
    asio::ssl::context m_tls{asio::ssl::context::tlsv13_server};
    asio::io_context m_io{1};
    asio::ip::tcp::acceptor m_acceptor{m_io};
    asio::steady_timer m_acceptPause{m_io};
    asio::steady_timer m_ticker{m_io};

    std::uint64_t m_clientsEver = 0;
    std::map<gateway::ClientId, std::shared_ptr<ControlConnection>> m_clients;
    /// By ticket.
    std::map<std::string, Guest> m_waiting;
    /// By room.
    std::map<std::string, std::weak_ptr<RoomTraffic>> m_traffic;
};

} // namespace hrd::app

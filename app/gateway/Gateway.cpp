#include "app/gateway/Gateway.h"

#include "app/gateway/ConnectionRouter.h"
#include "net/gatewayclient/GatewayAddress.h"

namespace hrd::app {

Gateway::Gateway(const GatewaySettings &settings, prometheus::Registry &metrics)
    : m_router(std::make_unique<ConnectionRouter>(settings, metrics))
    , m_port(m_router->port())
    , m_fingerprint(fingerprintOf(m_router->publicKey()))
    , m_thread([this] { m_router->run(); })
{
}

Gateway::~Gateway()
{
    m_router->stop();
}

} // namespace hrd::app

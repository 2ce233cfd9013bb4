#include "net/tcp/Router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <string>

namespace hrd::net {

namespace {

constexpr int searchMs = 2000;
constexpr int onlyPermanentLeasesError = 725;

/// A Router that is reached through miniupnpc.
class UpnpRouter : public Router
{
public:
    UpnpRouter() = default;
    ~UpnpRouter() override { FreeUPNPUrls(&m_urls); }
    Q_DISABLE_COPY_MOVE(UpnpRouter)

    /// False if none of the devices is a router. One that is offline, or behind another, counts.
    [[nodiscard]] bool chooseAmong(UPNPDev *devices)
    {
#if MINIUPNPC_API_VERSION >= 18
        // 1 is online, 2 is online with a private address, 3 is offline and 4 is no router.
        std::array<char, 64> outside{};
        const int kind =
            UPNP_GetValidIGD(devices, &m_urls, &m_data, m_lanAddress.data(),
                             int(m_lanAddress.size()), outside.data(), int(outside.size()));
        return kind >= 1 && kind <= 3;
#else
        // 1 is online, 2 is offline or has a private address, and 3 is no router.
        const int kind = UPNP_GetValidIGD(devices, &m_urls, &m_data, m_lanAddress.data(),
                                          int(m_lanAddress.size()));
        return kind == 1 || kind == 2;
#endif
    }

    std::optional<QHostAddress> outsideAddress() override
    {
        std::array<char, 64> text{};
        if (UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, text.data())
            == UPNPCOMMAND_HTTP_ERROR)
            return std::nullopt;
        return QHostAddress(text.data());
    }

    int forward(quint16 outside, quint16 inside, std::chrono::seconds lease) override
    {
        const auto add = [&](std::chrono::seconds time) {
            return UPNP_AddPortMapping(
                m_urls.controlURL, m_data.first.servicetype, std::to_string(outside).c_str(),
                std::to_string(inside).c_str(), m_lanAddress.data(), "Home Run Derby", "TCP",
                nullptr, std::to_string(time.count()).c_str());
        };
        const int error = add(lease);
        return error == onlyPermanentLeasesError ? add({}) : error;
    }

    void stopForwarding(quint16 outside) override
    {
        UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                               std::to_string(outside).c_str(), "TCP", nullptr);
    }

private:
    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, 64> m_lanAddress{};
};

} // namespace

bool hasUpnp()
{
    return true;
}

std::unique_ptr<Router> findUpnpRouter(const QHostAddress &bind)
{
    const bool isOneAddress =
        bind.protocol() == QAbstractSocket::IPv4Protocol && bind != QHostAddress::AnyIPv4;
    const QByteArray from = bind.toString().toLatin1();
    UPNPDev *devices = upnpDiscover(searchMs, isOneAddress ? from.constData() : nullptr, "",
                                    UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
    auto router = std::make_unique<UpnpRouter>();
    const bool isFound = router->chooseAmong(devices);
    freeUPNPDevlist(devices);
    return isFound ? std::move(router) : nullptr;
}

} // namespace hrd::net

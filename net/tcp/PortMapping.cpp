#include "net/tcp/PortMapping.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>

namespace hrd::net {

namespace {

constexpr int searchMs = 2000;
/// After a crash the port closes by itself within this time.
constexpr std::chrono::seconds lease{3600};
constexpr int portsToTry = 8;
constexpr int conflictError = 718;
constexpr int onlyPermanentLeasesError = 725;

/// The router on this LAN. Every call blocks.
class Gateway
{
public:
    explicit Gateway(const QHostAddress &bind)
    {
        const bool isOneAddress =
            bind.protocol() == QAbstractSocket::IPv4Protocol && bind != QHostAddress::AnyIPv4;
        const QByteArray from = bind.toString().toLatin1();
        UPNPDev *devices = upnpDiscover(searchMs, isOneAddress ? from.constData() : nullptr, "",
                                        UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
        // 2 is a router whose own address is private, which address() then shows.
        const int kind = UPNP_GetValidIGD(devices, &m_urls, &m_data, m_lanAddress.data(),
                                          int(m_lanAddress.size()));
        m_isFound = kind == 1 || kind == 2;
        freeUPNPDevlist(devices);
    }

    ~Gateway() { FreeUPNPUrls(&m_urls); }
    Q_DISABLE_COPY_MOVE(Gateway)

    [[nodiscard]] bool isFound() const { return m_isFound; }

    [[nodiscard]] QHostAddress address() const
    {
        std::array<char, 64> text{};
        UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, text.data());
        return QHostAddress(text.data());
    }

    /// 0, or the router's error.
    [[nodiscard]] int forward(int outside, quint16 inside) const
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

    void giveBack(int outside) const
    {
        UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                               std::to_string(outside).c_str(), "TCP", nullptr);
    }

private:
    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, 64> m_lanAddress{};
    bool m_isFound = false;
};

MappingStatus byHand(const QString &cause, quint16 port)
{
    return {.advice = cause + ' '
                      + QObject::tr("Turn UPnP on in its settings, or forward TCP port %1 to this "
                                    "computer there, or play on a rented server.")
                            .arg(port)};
}

} // namespace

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
    const Gateway gateway(bind);
    if (!gateway.isFound()) {
        report(byHand(QObject::tr("No router answered."), port));
        return;
    }
    const QHostAddress address = gateway.address();
    if (!address.isGlobal() || isPrivate(address)) {
        report({.advice = QObject::tr(
                    "Your router is itself behind another, or is offline, so opening its "
                    "port would not help. Let a friend host, or play on a rented server.")});
        return;
    }

    int outside = port;
    int error = gateway.forward(outside, port);
    for (int tried = 1; error == conflictError && tried < portsToTry && outside < 65535; ++tried)
        error = gateway.forward(++outside, port);
    if (error == 0)
        report({MappingStatus::State::Opened, address.toString(), quint16(outside)});

    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    while (error == 0
           && !wake.wait_for(lock, stop, lease / 3, [&] { return stop.stop_requested(); }))
        error = gateway.forward(outside, port);
    if (error == 0)
        gateway.giveBack(outside);
    else
        report(byHand(QObject::tr("The router refused (UPnP error %1).").arg(error), port));
}

void PortMapping::report(const MappingStatus &opening)
{
    QMetaObject::invokeMethod(
        this, [this, opening] { emit answered(opening); }, Qt::QueuedConnection);
}

bool isPrivate(const QHostAddress &address)
{
    constexpr std::array subnets{"10.0.0.0/8",    "172.16.0.0/12",  "192.168.0.0/16",
                                 "100.64.0.0/10", "169.254.0.0/16", "fc00::/7",
                                 "fe80::/10"};
    return std::ranges::any_of(subnets, [&](const char *subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    });
}

} // namespace hrd::net

#include "net/tcp/PortLease.h"

#include <QObject>

#include <algorithm>
#include <array>

namespace hrd::net {

namespace {

constexpr int portsToTry = 8;

} // namespace

PortLease::PortLease(RouterFinder findRouter, quint16 port)
    : m_findRouter(std::move(findRouter))
    , m_port(port)
{
}

PortLease::~PortLease()
{
    if (m_status.state == MappingStatus::State::Opened)
        m_router->stopForwarding(m_granted);
}

std::optional<std::chrono::seconds> PortLease::request(std::chrono::seconds now)
{
    // A router that has restarted may take requests at another URL.
    if (std::unique_ptr<Router> found = m_lastRequestFailed ? m_findRouter() : nullptr)
        m_router = std::move(found);

    std::optional<MappingStatus> reply = askRouter();
    if (!reply)
        reply = askRouter();
    const MappingStatus outcome = reply.value_or(failure(QObject::tr("No router answered.")));

    m_lastRequestFailed = outcome.state != MappingStatus::State::Opened;
    if (!m_lastRequestFailed) {
        m_status = outcome;
        m_granted = outcome.port;
        m_expiry = now + duration;
        return renewalInterval;
    }
    if (now >= m_expiry)
        m_status = outcome;
    return m_granted != 0 ? std::optional(retryInterval) : std::nullopt;
}

std::optional<MappingStatus> PortLease::askRouter()
{
    const std::optional<QHostAddress> address =
        m_router ? m_router->outsideAddress() : std::nullopt;
    if (!address)
        return std::nullopt;
    if (!address->isGlobal() || isPrivate(*address))
        return MappingStatus{
            .advice = QObject::tr("Your router is itself behind another, or is offline, so opening "
                                  "its port would not help. Let a friend host, or play on a rented "
                                  "server.")};

    // Invites that have been sent name the granted port, so it is kept while its lease lasts.
    const int tries = m_status.state == MappingStatus::State::Opened ? 1 : portsToTry;
    quint16 outside = m_granted != 0 ? m_granted : m_port;
    int error = m_router->forward(outside, m_port, duration);
    for (int tried = 1; error == Router::portTakenError && tried < tries && outside < 65535;
         ++tried)
        error = m_router->forward(++outside, m_port, duration);
    if (error < 0)
        return std::nullopt;
    if (error > 0)
        return failure(QObject::tr("The router refused (UPnP error %1).").arg(error));
    return MappingStatus{MappingStatus::State::Opened, address->toString(), outside};
}

MappingStatus PortLease::failure(const QString &cause) const
{
    return {.advice = cause + ' '
                      + QObject::tr("Turn UPnP on in its settings, or forward TCP port %1 to this "
                                    "computer there, or play on a rented server.")
                            .arg(m_port)};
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

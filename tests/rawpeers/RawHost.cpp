#include "tests/rawpeers/RawHost.h"

#include <QCoreApplication>

namespace hrd::test {

RawHost::RawHost(const GatewayAddress &gateway, const std::string &route)
    : m_link(GatewayLink::dial(gateway, {}, SigningKey(route)))
{
    std::optional<QString> failure;
    const QObject whileWaiting;
    QObject::connect(m_link.get(), &GatewayLink::closed, &whileWaiting,
                     [&](const QString &reason) { failure = reason; });
    QObject::connect(m_link.get(), &GatewayLink::closed, [this] { m_isRegistered = false; });
    QObject::connect(m_link.get(), &GatewayLink::received, [this](const gateway::Reply &reply) {
        if (const auto *guest = std::get_if<gateway::GuestWaiting>(&reply))
            m_tickets.push_back(guest->ticket);
        m_isRegistered = m_isRegistered || std::holds_alternative<gateway::Registered>(reply);
    });
    m_link->send(gateway::Register{.roomId = route, .routes = {route}});
    while (!m_isRegistered && !failure)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (failure)
        throw std::runtime_error(failure->toStdString());
}

std::string RawHost::awaitGuest()
{
    while (m_isRegistered && m_tickets.empty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (m_tickets.empty())
        throw std::runtime_error("The gateway announced no guest");
    const std::string ticket = std::move(m_tickets.front());
    m_tickets.pop_front();
    return std::string(gateway::ticketMark) + ticket;
}

} // namespace hrd::test

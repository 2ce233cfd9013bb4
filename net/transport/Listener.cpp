#include "net/transport/Listener.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

namespace hrd {

Listener::Listener(const QHostAddress &address, quint16 port, SocketLink::CodeFinder findCode,
                   Taker take)
    : m_findCode(std::move(findCode))
    , m_take(std::move(take))
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(4096);
    if (!listen(address, port)) {
        const bool taken = serverError() == QAbstractSocket::AddressInUseError;
        throw ListenError(taken
                              ? QString("Port %1 is already in use.").arg(port)
                              : QString("Cannot listen on port %1 of %2 (%3).")
                                    .arg(QString::number(port), address.toString(), errorString()),
                          taken);
    }
    // Qt stops accepting after one error, such as running out of files for a moment.
    connect(this, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(100, this, &QTcpServer::resumeAccepting); });
}

int Listener::liveLinks() const
{
    int total = 0;
    for (const auto &[origin, count] : m_linksFrom)
        total += count;
    return total;
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto handle = SocketLink::accept(descriptor, m_findCode);
    SocketLink *link = handle.get();
    const QString origin = link->origin();
    if (!QHostAddress(origin).isLoopback() && m_linksFrom[origin] >= maxLinksPerAddress)
        return;
    m_linksFrom[origin] += 1;
    m_shakingHands.emplace(link, std::move(handle));

    connect(link, &QObject::destroyed, this, [this, origin] {
        if (--m_linksFrom[origin] == 0)
            m_linksFrom.erase(origin);
        emit linkGone();
    });
    connect(link, &Link::closed, this, [this, link] { m_shakingHands.erase(link); });
    connect(link, &Link::opened, this, [this, link] {
        m_take(std::move(m_shakingHands.extract(link).mapped()), link->code());
    });
}

QStringList reachableAddresses(const QHostAddress &bind)
{
    if (bind != QHostAddress::Any && bind != QHostAddress::AnyIPv4 && bind != QHostAddress::AnyIPv6)
        return {bind.toString()};
    QStringList version4;
    QStringList version6;
    for (const QHostAddress &address : QNetworkInterface::allAddresses()) {
        const bool is4 = address.protocol() == QAbstractSocket::IPv4Protocol;
        if (address.isGlobal() && bind != (is4 ? QHostAddress::AnyIPv6 : QHostAddress::AnyIPv4))
            (is4 ? version4 : version6).append(address.toString());
    }
    return version4 + version6 + QStringList(bind == QHostAddress::AnyIPv6 ? "::1" : "127.0.0.1");
}

} // namespace hrd

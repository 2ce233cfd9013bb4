#include "net/tcp/Listener.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

#include <malloc.h>
#include <sys/resource.h>

namespace hrd::net {

namespace {

/// This many handshakes at once leave enough freed memory behind to be worth giving back.
constexpr std::size_t burst = 100;

/// Some files are left for saves, replays, the overlay and NATS.
int filesForLinks()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const int limit = int(std::min<rlim_t>(files.rlim_cur, 1 << 24));
    return std::max(limit - std::max(limit / 16, 32), 8);
}

} // namespace

Listener::Listener(const Endpoint &endpoint)
    : m_maxLinks(filesForLinks())
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(4096);
    if (!listen(endpoint.address, endpoint.port)) {
        const bool taken = serverError() == QAbstractSocket::AddressInUseError;
        throw ListenError(taken ? tr("Port %1 is already in use.").arg(endpoint.port)
                                : tr("Cannot listen on port %1 of %2 (%3).")
                                      .arg(QString::number(endpoint.port),
                                           endpoint.address.toString(), errorString()),
                          taken);
    }
    pauseAccepting();
    // Qt stops accepting after one error, such as running out of files for a moment.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(100, this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

void Listener::allow(const TlsKey &tlsKey, Taker take)
{
    m_ways.insert_or_assign(tlsKey.identity, Way{tlsKey.key, std::move(take)});
}

void Listener::revoke(const QByteArray &identity)
{
    m_ways.erase(identity);
}

void Listener::drain()
{
    close();
    m_shakingHands.clear();
    if (m_links == 0)
        emit drained();
}

void Listener::incomingConnection(qintptr descriptor)
{
    SocketHandle handle = SocketLink::accept(descriptor, [this](const QByteArray &identity) {
        const auto way = m_ways.find(identity);
        return way == m_ways.end() ? QByteArray() : way->second.key;
    });
    SocketLink *link = handle.get();
    const QString origin = link->origin();
    connect(link, &QObject::destroyed, this, [this, origin] { forget(origin); });
    // This is the only way to stop Qt in the middle of a burst. The rest wait in the system's
    // queue.
    if (++m_links >= m_maxLinks)
        setMaxPendingConnections(0);
    if (++m_linksFrom[origin] > maxLinksPerAddress && !QHostAddress(origin).isLoopback())
        return;

    m_shakingHands.emplace(link, std::move(handle));
    m_isInBurst = m_isInBurst || m_shakingHands.size() >= burst;
    connect(link, &Link::closed, this, [this, link] { endHandshake(link); });
    connect(link, &Link::opened, this, [this, link] { handOn(link); }, Qt::QueuedConnection);
}

SocketHandle Listener::endHandshake(SocketLink *link)
{
    disconnect(link, &Link::closed, this, nullptr);
    SocketHandle handle = std::move(m_shakingHands.extract(link).mapped());
    if (m_shakingHands.empty() && std::exchange(m_isInBurst, false))
        malloc_trim(0);
    return handle;
}

void Listener::handOn(SocketLink *link)
{
    if (!isListening())
        return;
    SocketHandle handle = endHandshake(link);
    const auto way = m_ways.find(link->identity());
    if (way == m_ways.end())
        return;
    connect(link, &QObject::destroyed, this, [this] { m_handedOn -= 1; });
    // The last files are for players, and for telling spectators that there is no room.
    way->second.take(std::move(handle), ++m_handedOn > m_maxLinks - m_maxLinks / 8);
}

void Listener::forget(const QString &origin)
{
    m_links -= 1;
    if (--m_linksFrom[origin] == 0)
        m_linksFrom.erase(origin);
    if (!isListening() && m_links == 0) {
        emit drained();
    } else if (isListening() && maxPendingConnections() == 0) {
        setMaxPendingConnections(1);
        resumeAccepting();
    }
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

} // namespace hrd::net

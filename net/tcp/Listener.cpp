#include "net/tcp/Listener.h"

#include "platform/system/Memory.h"
#include "platform/system/OpenFiles.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

#include <algorithm>
#include <utility>

namespace hrd::net {

namespace {

/// This many handshakes at once leave enough freed memory behind to be worth giving back.
constexpr std::size_t handshakeBurst = 100;
/// Enough for the process's own threads and files, and for the fewest links.
constexpr int fewestFiles = 32;
constexpr int fewestLinks = 8;

/// Some file descriptors are left for saves, replays, the overlay and NATS.
int filesForLinks()
{
    const int limit = platform::openFileLimit();
    return std::max(limit - std::max(limit / 16, fewestFiles), fewestLinks);
}

} // namespace

void requireFilesForListening(int moreFiles)
{
    const int limit = platform::openFileLimit();
    if (const int needed = fewestFiles + moreFiles; limit < needed)
        throw ListenError(Listener::tr("This process may open only %1 files, and needs %2 to let "
                                       "anyone in. Raise the limit with ulimit -n.")
                              .arg(limit)
                              .arg(needed),
                          false);
}

ListenError listenError(const Endpoint &endpoint, bool portIsTaken, const QString &cause)
{
    return {portIsTaken
                ? Listener::tr("Port %1 is already in use.").arg(endpoint.port)
                : Listener::tr("Cannot listen on port %1 of %2 (%3).")
                      .arg(QString::number(endpoint.port), endpoint.address.toString(), cause),
            portIsTaken};
}

Listener::Listener(const Endpoint &endpoint)
    : m_maxLinks(filesForLinks())
{
    requireFilesForListening();
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(4096);
    if (!listen(endpoint.address, endpoint.port))
        throw listenError(endpoint, serverError() == QAbstractSocket::AddressInUseError,
                          errorString());
    pauseAccepting();
    // Qt stops accepting after one error, such as running out of files for a moment.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(100, this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

void Listener::allow(const TlsKey &tlsKey, LinkHandler handler)
{
    m_allowedKeys.insert_or_assign(tlsKey.identity, AllowedKey{tlsKey.key, std::move(handler)});
}

void Listener::revoke(const QByteArray &identity)
{
    m_allowedKeys.erase(identity);
}

void Listener::drain()
{
    close();
    m_handshakes.clear();
    if (m_links == 0)
        emit drained();
}

SocketLink::KeyFinder Listener::keyFinder() const
{
    return [this](const QByteArray &identity) {
        const auto allowed = m_allowedKeys.find(identity);
        return allowed == m_allowedKeys.end() ? QByteArray() : allowed->second.key;
    };
}

void Listener::incomingConnection(qintptr descriptor)
{
    beginHandshake(SocketLink::accept(descriptor, keyFinder()));
}

void Listener::meet(const WaitingGuest &guest)
{
    if (isListening() && m_links < m_maxLinks)
        beginHandshake(SocketLink::meet(guest, keyFinder()));
}

void Listener::beginHandshake(SocketHandle handle)
{
    SocketLink *link = handle.get();
    const QString origin = link->origin();
    connect(link, &QObject::destroyed, this, [this, origin] { noteClosed(origin); });
    // This is the only way to stop Qt in the middle of a burst. The rest wait in the system's
    // queue.
    if (++m_links >= m_maxLinks)
        setMaxPendingConnections(0);
    if (++m_linksFrom[origin] > maxLinksPerAddress && !QHostAddress(origin).isLoopback())
        return;

    m_handshakes.emplace(link, std::move(handle));
    m_isInBurst = m_isInBurst || m_handshakes.size() >= handshakeBurst;
    connect(link, &Link::closed, this, [this, link] { endHandshake(link); });
    connect(link, &Link::opened, this, [this, link] { passToHandler(link); }, Qt::QueuedConnection);
}

SocketHandle Listener::endHandshake(SocketLink *link)
{
    disconnect(link, &Link::closed, this, nullptr);
    SocketHandle handle = std::move(m_handshakes.extract(link).mapped());
    if (m_handshakes.empty() && std::exchange(m_isInBurst, false))
        platform::releaseFreeMemory();
    return handle;
}

void Listener::passToHandler(SocketLink *link)
{
    if (!isListening())
        return;
    SocketHandle handle = endHandshake(link);
    const auto allowed = m_allowedKeys.find(link->identity());
    if (allowed == m_allowedKeys.end())
        return;
    connect(link, &QObject::destroyed, this, [this] { m_linksPassedOn -= 1; });
    // The last file descriptors are reserved for players, and for telling spectators that there is
    // no room.
    allowed->second.handler(std::move(handle), ++m_linksPassedOn > m_maxLinks - m_maxLinks / 8);
}

void Listener::noteClosed(const QString &origin)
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

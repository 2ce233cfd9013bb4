#include "net/tcp/Lan.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace hrd::net {

quint16 lanPort()
{
    constexpr quint16 usualPort = 27421;
    const QString typed = qEnvironmentVariable("HRD_LAN_PORT").trimmed();
    return typed.isEmpty() ? usualPort : typed.toUShort();
}

void announce(const Announcement &announcement, const QHostAddress &bind)
{
    const QByteArray datagram = toDatagram(announcement);
    const auto send = [&](const QHostAddress &from, const QHostAddress &to) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (socket.bind(from))
            socket.writeDatagram(datagram, to, lanPort());
    };
    const bool everywhere = bind == QHostAddress::Any || bind == QHostAddress::AnyIPv4;
    if (everywhere || (bind.isLoopback() && bind.protocol() == QAbstractSocket::IPv4Protocol))
        send(everywhere ? QHostAddress::LocalHost : bind, QHostAddress("127.255.255.255"));
    if (bind.isLoopback())
        return;
    for (const QNetworkInterface &interface : QNetworkInterface::allInterfaces()) {
        if (!interface.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::CanBroadcast))
            continue;
        for (const QNetworkAddressEntry &entry : interface.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol
                && (everywhere || entry.ip() == bind))
                send(entry.ip(),
                     QHostAddress(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address()));
        }
    }
}

LanFinder::LanFinder(Hello build)
    : m_directory(std::move(build))
{
    m_clock.start();
    m_socket.setProxy(QNetworkProxy::NoProxy);
    if (!m_socket.bind(QHostAddress::AnyIPv4, lanPort(),
                       QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint))
        m_problem = tr("LAN games cannot be listed: UDP port %1 is not free (%2).")
                        .arg(lanPort())
                        .arg(m_socket.errorString());
    connect(&m_socket, &QUdpSocket::readyRead, this, &LanFinder::read);
    connect(&m_expiry, &QTimer::timeout, this, &LanFinder::refresh);
    m_expiry.start(500);
}

void LanFinder::read()
{
    // A flood of datagrams must not starve the event loop.
    for (int count = 0; count < 256 && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram();
        if (const std::optional<Announcement> heard = fromDatagram(datagram.data()))
            m_directory.hear(*heard, datagram.senderAddress().toString(), now());
    }
    refresh();
}

void LanFinder::refresh()
{
    if (std::vector<LanGame> games = m_directory.games(now()); games != m_games) {
        m_games = std::move(games);
        emit changed();
    }
}

} // namespace hrd::net

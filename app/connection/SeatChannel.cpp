#include "app/connection/SeatChannel.h"

#include "net/tcp/Addresses.h"
#include "net/tcp/PortLease.h"

#include <QDateTime>
#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace hrd::app {

SeatChannel::SeatChannel(const QHostAddress &bind, KeyFinder findKey)
    : m_findKey(std::move(findKey))
    // Above those of an earlier process in the same seat.
    , m_serial(QDateTime::currentMSecsSinceEpoch())
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(bind);
    connect(&m_socket, &QUdpSocket::readyRead, this, &SeatChannel::read);
}

void SeatChannel::send(const Place &to, const SeatReport &report, const SigningKey &key)
{
    // The address comes from the host, who must not be able to aim this process at the internet.
    const QHostAddress address(QString::fromStdString(to.address));
    if (port() != 0 && (address.isLoopback() || isPrivate(address)))
        m_socket.writeDatagram(QByteArray::fromStdString(toDatagram(report, ++m_serial, key)),
                               address, quint16(to.port));
}

void SeatChannel::read()
{
    constexpr qint64 maxDatagram = 1400;
    while (m_socket.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(maxDatagram);
        const std::optional<SignedReport> read = readReport(datagram.data().toStdString());
        if (!read)
            continue;
        const Place source{plainAddress(datagram.senderAddress()).toStdString(),
                           datagram.senderPort()};
        const std::string key = m_findKey(read->report.from);
        if (key.empty() || !isSignedBy(key, read->signedBytes, read->signature)) {
            emit heardStranger(read->report, source);
        } else if (read->serial > m_lastSerials[key]) {
            m_lastSerials[key] = read->serial;
            emit heard(read->report, source);
        }
    }
}

} // namespace hrd::app

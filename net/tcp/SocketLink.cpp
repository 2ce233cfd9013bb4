#include "net/tcp/SocketLink.h"

#include "net/codec/Framing.h"
#include "net/codec/Protocol.h"
#include "net/gateway/RoomSummary.h"
#include "net/tcp/Addresses.h"
#include "net/tcp/GatewayWords.h"
#include "net/tcp/PortLease.h"
#include "net/tcp/Tls.h"
#include "net/text/PlayerText.h"
#include "platform/system/Tcp.h"

#include <QNetworkProxy>
#include <QSslPreSharedKeyAuthenticator>
#include <QThread>

namespace hrd::net {

namespace {

constexpr QByteArrayView watchOnlyMark = "/watch";
constexpr std::chrono::seconds lingerStep{3};
constexpr std::chrono::seconds lingerLimit{30};

QString withAdvice(const QString &failure, const Invite &invite)
{
    if (!isPrivate(QHostAddress(invite.address)))
        return failure;
    return SocketLink::tr(
               "%1: that is a private address, which works only on the host's own network. From "
               "another home, ask the host to use a gateway or press OPEN TO THE INTERNET, and to "
               "send the new invite")
        .arg(failure);
}

QByteArray ownName()
{
    return QByteArrayView(transportName).toByteArray();
}

} // namespace

SocketLink::SocketLink(qsizetype maxFrame)
    : m_maxFrame(maxFrame)
{
    m_socket.setSslConfiguration(tlsConfiguration());
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(2 * maxFrame);
    connect(&m_socket, &QSslSocket::encrypted, this, &SocketLink::sendTransportName);
    connect(&m_socket, &QSslSocket::readyRead, this, &SocketLink::readFrames);
    connect(&m_socket, &QSslSocket::errorOccurred, this, [this] { m_trafficAtError = traffic(); });
    // Queued, because Qt reports some errors from inside the call that dials or writes.
    connect(&m_socket, &QSslSocket::errorOccurred, this, &SocketLink::explainError,
            Qt::QueuedConnection);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { explainError(QAbstractSocket::SocketTimeoutError); });
    m_deadline.setSingleShot(true);
    m_deadline.start(handshakeLimit);
}

LinkHandle SocketLink::dial(const Invite &invite, Purpose purpose)
{
    auto *link = new SocketLink(maxFrameToClient);
    link->m_place = {invite.address, invite.port, {}};
    TlsKey tlsKey = tlsKeyOf(invite.code);
    if (purpose == Purpose::WatchOnly)
        tlsKey.identity.append(watchOnlyMark);
    connect(&link->m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, link,
            [tlsKey](QSslPreSharedKeyAuthenticator *answer) {
                answer->setIdentity(tlsKey.identity);
                answer->setPreSharedKey(tlsKey.key);
            });
    connect(&link->m_socket, &QSslSocket::connected, link,
            [link] { link->m_origin = plainAddress(link->m_socket.peerAddress()); });
    connect(&link->m_socket, &QSslSocket::alertReceived, link,
            [link](QSsl::AlertLevel, QSsl::AlertType type) { link->m_alert = int(type); });
    // A gateway routes by the server name, and a host ignores it.
    link->m_socket.connectToHostEncrypted(
        invite.address, invite.port, QString::fromStdString(routeOf(invite.code.toStdString())));
    return LinkHandle(link);
}

SocketHandle SocketLink::asServer(KeyFinder findKey)
{
    auto *link = new SocketLink(maxFrameToServer);
    connect(&link->m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, link,
            [link, findKey = std::move(findKey)](QSslPreSharedKeyAuthenticator *answer) {
                link->m_identity = answer->identity();
                if (link->m_identity.endsWith(watchOnlyMark)) {
                    link->m_identity.chop(watchOnlyMark.size());
                    link->m_purpose = Purpose::WatchOnly;
                }
                answer->setPreSharedKey(findKey(link->m_identity));
            });
    return SocketHandle(link);
}

SocketHandle SocketLink::accept(qintptr descriptor, KeyFinder findKey)
{
    SocketHandle link = asServer(std::move(findKey));
    link->m_socket.setSocketDescriptor(descriptor);
    link->m_origin = plainAddress(link->m_socket.peerAddress());
    link->m_place = {link->m_origin, link->m_socket.peerPort(), {}};
    link->m_socket.startServerEncryption();
    return link;
}

SocketHandle SocketLink::meet(const WaitingGuest &guest, KeyFinder findKey)
{
    SocketHandle link = asServer(std::move(findKey));
    QSslSocket &socket = link->m_socket;
    link->m_origin = guest.origin;
    link->m_place = {guest.gateway.toString(), guest.port, {}};
    connect(&socket, &QSslSocket::connected, link.get(), [&socket, ticket = guest.ticket] {
        socket.write(QByteArrayView(gateway::ticketMark).toByteArray() + ticket);
        socket.startServerEncryption();
    });
    socket.connectToHost(guest.gateway, guest.port);
    return link;
}

void SocketLink::handOver(SocketHandle link, QObject &context,
                          std::function<void(SocketHandle)> take)
{
    link->moveToThread(context.thread());
    QMetaObject::invokeMethod(
        &context,
        [link = std::move(link), take = std::move(take)]() mutable {
            // A link that is hung up is only deleted later.
            SocketLink &moved = *link;
            take(std::move(link));
            moved.release();
        },
        Qt::QueuedConnection);
}

void SocketLink::release()
{
    m_isHeld = false;
    readFrames();
    if (m_heldError)
        explainError(*m_heldError);
}

void SocketLink::sendTransportName()
{
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    send(ownName());
}

void SocketLink::send(const QByteArray &frame)
{
    if (m_socket.state() == QAbstractSocket::ConnectedState)
        m_socket.write(QByteArray::fromStdString(withLength(frame.toStdString())));
}

void SocketLink::sendPacked(const QByteArray &frames)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    m_socket.write(frames);
    m_socket.flush();
}

void SocketLink::readFrames()
{
    constexpr auto headerBytes = qint64(frameHeaderBytes);
    while (!m_isHeld && !signalsBlocked() && m_socket.bytesAvailable() >= headerBytes) {
        const auto size = qint64(frameLength(m_socket.peek(headerBytes).toStdString()));
        if (size > m_maxFrame) {
            fail(tr("%1 sent a message of %2 bytes, which is too large")
                     .arg(m_place.place(), QString::number(size)),
                 Fault::Incompatible);
            return;
        }
        if (m_socket.bytesAvailable() < headerBytes + size)
            return;
        m_socket.skip(headerBytes);
        if (const QByteArray frame = m_socket.read(size); m_isOpen)
            emit received(frame);
        else
            checkTransportName(frame);
    }
}

void SocketLink::checkTransportName(const QByteArray &name)
{
    if (name != ownName()) {
        const QString theirs = QString::fromStdString(cleanName(name.toStdString()));
        fail(
            tr("The host refused: different game version (host %1, you %2)").arg(theirs, ownName()),
            Fault::Incompatible);
        return;
    }
    m_isOpen = true;
    m_isHeld = m_socket.mode() == QSslSocket::SslServerMode;
    m_deadline.stop();
    emit opened();
}

void SocketLink::explainError(QAbstractSocket::SocketError error)
{
    readFrames();
    const QString place = m_place.place();
    const QString detail = m_socket.errorString();
    if (m_isHeld)
        m_heldError = error;
    else if (m_isOpen)
        fail(tr("The connection to %1 was lost").arg(place), Fault::Broken);
    else if (const QString refusal = explainAlert(m_alert, place); !refusal.isEmpty())
        fail(refusal, m_alert == int(gateway::Alert::UnknownRoute) ? Fault::WrongCode
                      : m_alert == int(gateway::Alert::HostAbsent) ? Fault::HostAbsent
                                                                   : Fault::Broken);
    else if (detail.contains("unknown psk identity") || detail.contains("bad record mac"))
        fail(tr("The invite's code is wrong, or has been renewed"), Fault::WrongCode);
    else if (error == QAbstractSocket::HostNotFoundError)
        fail(tr("No computer could be found for %1").arg(place), Fault::Broken);
    else if (error == QAbstractSocket::ConnectionRefusedError)
        fail(tr("No game is open at %1 (the connection was refused)").arg(place), Fault::Refused);
    else if (error == QAbstractSocket::SocketTimeoutError)
        fail(withAdvice(tr("There is no answer from %1").arg(place), m_place), Fault::Broken);
    else if (error == QAbstractSocket::SslHandshakeFailedError)
        fail(tr("What answers at %1 is not a Home Run Derby game").arg(place), Fault::Broken);
    else
        fail(withAdvice(tr("Could not connect to %1 (%2)").arg(place, detail), m_place),
             Fault::Broken);
}

void SocketLink::fail(const QString &reason, Fault fault)
{
    emit closed(reason, fault);
    blockSignals(true);
}

qint64 SocketLink::backlog() const
{
    return m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite();
}

qint64 SocketLink::traffic() const
{
    // Qt counts only what is inside the encryption.
    return platform::tcpBytesCarried(m_socket.socketDescriptor()).value_or(m_trafficAtError);
}

QString SocketLink::origin() const
{
    return m_origin;
}

void SocketLink::hangUp()
{
    blockSignals(true);
    m_deadline.stop();
    m_socket.flush();
    if (!m_socket.isEncrypted() || m_socket.state() != QAbstractSocket::ConnectedState) {
        deleteLater();
        return;
    }
    // Closing a socket that still has input makes the system throw its output away, the goodbye
    // included. So the other end is given a moment to close first.
    connect(&m_socket, &QSslSocket::readyRead, this,
            [this] { m_socket.skip(m_socket.bytesAvailable()); });
    connect(&m_socket, &QSslSocket::disconnected, this, &QObject::deleteLater);
    connect(thread(), &QThread::finished, this, &QObject::deleteLater);
    linger({});
    if (m_socket.mode() == QSslSocket::SslClientMode)
        m_socket.disconnectFromHost();
}

/// Keeps the socket open longer for a slow reader, while sent bytes are still unacknowledged.
void SocketLink::linger(std::chrono::seconds waited)
{
    QTimer::singleShot(lingerStep, this, [this, waited = waited + lingerStep] {
        const qint64 unacknowledged = platform::tcpBytesUnacknowledged(m_socket.socketDescriptor());
        if (waited < m_lingerTime || (waited < lingerLimit && backlog() + unacknowledged > 0))
            linger(waited);
        else
            deleteLater();
    });
}

} // namespace hrd::net

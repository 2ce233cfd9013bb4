#include "net/transport/SocketLink.h"

#include "net/transport/RouterPort.h"
#include "net/transport/Tls.h"
#include "net/wire/Protocol.h"
#include "net/wire/Text.h"

#include <QNetworkProxy>
#include <QSslPreSharedKeyAuthenticator>
#include <QtEndian>

namespace hrd {

namespace {

constexpr qint64 headerBytes = sizeof(quint32);
constexpr std::chrono::seconds lingerLimit{3};

QString whyUnreachable(const Invite &invite)
{
    if (!isPrivate(QHostAddress(invite.address)))
        return {};
    return ": that is a private address, which works only on the host's own network. From another "
           "home, ask the host to press OPEN TO THE INTERNET and send the new invite";
}

QByteArray ownName()
{
    return QByteArrayView(transportName).toByteArray();
}

} // namespace

SocketLink::SocketLink(quint32 maxFrame)
    : m_maxFrame(maxFrame)
{
    m_socket.setSslConfiguration(tlsConfiguration());
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(2 * qint64(maxFrame));
    connect(&m_socket, &QSslSocket::encrypted, this, &SocketLink::greet);
    connect(&m_socket, &QSslSocket::readyRead, this, &SocketLink::readFrames);
    // Queued, because Qt reports some errors from inside the call that dials or writes.
    connect(&m_socket, &QSslSocket::errorOccurred, this, &SocketLink::explainError,
            Qt::QueuedConnection);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { explainError(QAbstractSocket::SocketTimeoutError); });
    m_deadline.setSingleShot(true);
    m_deadline.start(handshakeLimit);
}

LinkHandle SocketLink::dial(const Invite &invite)
{
    auto *link = new SocketLink(maxFrameToClient);
    link->m_invite = invite;
    connect(&link->m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, link,
            [link](QSslPreSharedKeyAuthenticator *key) {
                key->setIdentity(identityOf(link->code()));
                key->setPreSharedKey(keyOf(link->code()));
            });
    link->m_socket.connectToHostEncrypted(invite.address, invite.port);
    return LinkHandle(link);
}

std::unique_ptr<SocketLink, HangUp> SocketLink::accept(qintptr descriptor, CodeFinder findCode)
{
    auto *link = new SocketLink(maxFrameToServer);
    connect(&link->m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, link,
            [link, findCode = std::move(findCode)](QSslPreSharedKeyAuthenticator *key) {
                link->m_invite.code = findCode(key->identity());
                if (!link->code().isEmpty())
                    key->setPreSharedKey(keyOf(link->code()));
            });
    link->m_socket.setSocketDescriptor(descriptor);
    link->m_invite = {link->m_socket.peerAddress().toString(), link->m_socket.peerPort(), {}};
    link->m_socket.startServerEncryption();
    return std::unique_ptr<SocketLink, HangUp>(link);
}

void SocketLink::greet()
{
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    send(ownName());
}

void SocketLink::send(const QByteArray &frame)
{
    if (m_socket.state() != QAbstractSocket::ConnectedState)
        return;
    QByteArray bytes(headerBytes, 0);
    qToBigEndian(quint32(frame.size()), bytes.data());
    m_socket.write(bytes + frame);
}

void SocketLink::readFrames()
{
    while (!signalsBlocked() && m_socket.bytesAvailable() >= headerBytes) {
        const auto size = qFromBigEndian<quint32>(m_socket.peek(headerBytes).constData());
        if (size > m_maxFrame) {
            fail(QString("%1 sent a message of %2 bytes, which is too large")
                     .arg(m_invite.place(), QString::number(size)),
                 Fault::Incompatible);
            return;
        }
        if (m_socket.bytesAvailable() < headerBytes + size)
            return;
        m_socket.skip(headerBytes);
        if (const QByteArray frame = m_socket.read(size); m_isOpen)
            emit received(frame);
        else
            takeGreeting(frame);
    }
}

void SocketLink::takeGreeting(const QByteArray &name)
{
    if (name != ownName()) {
        const QString theirs = QString::fromStdString(cleanName(name.toStdString()));
        fail(QString("The host refused: different game version (host %1, you %2)")
                 .arg(theirs, ownName()),
             Fault::Incompatible);
        return;
    }
    m_isOpen = true;
    m_deadline.stop();
    emit opened();
}

void SocketLink::explainError(QAbstractSocket::SocketError error)
{
    readFrames();
    const QString place = m_invite.place();
    const QString detail = m_socket.errorString();
    if (detail.contains("unknown psk identity") || detail.contains("bad record mac"))
        fail("The invite's code is wrong, or has been renewed", Fault::WrongCode);
    else if (m_isOpen)
        fail("The connection to " + place + " was lost", Fault::Broken);
    else if (error == QAbstractSocket::HostNotFoundError)
        fail("No computer called " + m_invite.address + " could be found", Fault::Broken);
    else if (error == QAbstractSocket::ConnectionRefusedError)
        fail("No game is open at " + place + " (the connection was refused)", Fault::Broken);
    else if (error == QAbstractSocket::SocketTimeoutError)
        fail("There is no answer from " + place + whyUnreachable(m_invite), Fault::Broken);
    else if (error == QAbstractSocket::SslHandshakeFailedError)
        fail("What answers at " + place + " is not a Home Run Derby game", Fault::Broken);
    else
        fail("Could not connect to " + place + " (" + detail + ')' + whyUnreachable(m_invite),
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

QString SocketLink::origin() const
{
    return m_invite.address;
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
    QTimer::singleShot(lingerLimit, this, &QObject::deleteLater);
    if (m_socket.mode() == QSslSocket::SslClientMode)
        m_socket.disconnectFromHost();
}

} // namespace hrd

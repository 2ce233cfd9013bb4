#include "net/gatewayclient/GatewayLink.h"

#include "net/codec/Framing.h"
#include "net/gateway/GatewayCodec.h"
#include "net/tcp/GatewayWords.h"
#include "net/text/PlayerText.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QThread>

namespace hrd::net {

namespace {

QByteArray framed(const gateway::Request &request)
{
    return QByteArray::fromStdString(withLength(gateway::encodeRequest(request)));
}

} // namespace

void GatewayLink::Closer::operator()(GatewayLink *link) const
{
    link->blockSignals(true);
    link->m_socket.flush();
    connect(link->thread(), &QThread::finished, link, &QObject::deleteLater);
    link->deleteLater();
}

GatewayLink::Handle GatewayLink::dial(const GatewayAddress &gateway, const QString &hostSecret,
                                      const std::optional<SigningKey> &key)
{
    return Handle(new GatewayLink(gateway, hostSecret, key));
}

GatewayLink::GatewayLink(GatewayAddress gateway, QString hostSecret, std::optional<SigningKey> key)
    : m_gateway(std::move(gateway))
    , m_hostSecret(std::move(hostSecret))
    , m_key(std::move(key))
{
    // No authority is asked: answer() compares the key with the fingerprint.
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_3);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration.setCaCertificates({});
    m_socket.setSslConfiguration(configuration);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(2 * gateway::maxReplyBytes);
    connect(&m_socket, &QSslSocket::readyRead, this, &GatewayLink::readFrames);
    connect(&m_socket, &QSslSocket::alertReceived, this,
            [this](QSsl::AlertLevel, QSsl::AlertType type) { m_alert = int(type); });
    connect(&m_socket, &QSslSocket::errorOccurred, this, &GatewayLink::explainError,
            Qt::QueuedConnection);
    m_deadline.callOnTimeout(this, [this] { explainError(QAbstractSocket::SocketTimeoutError); });
    m_deadline.start(openingLimit);
    m_socket.connectToHostEncrypted(m_gateway.address, m_gateway.port,
                                    QString::fromUtf8(QByteArrayView(gateway::controlName)));
}

void GatewayLink::send(const gateway::Request &request)
{
    if (!m_isOpen)
        m_queued += framed(request);
    else if (m_socket.state() == QAbstractSocket::ConnectedState)
        m_socket.write(framed(request));
}

void GatewayLink::readFrames()
{
    constexpr auto headerBytes = qint64(frameHeaderBytes);
    while (!signalsBlocked() && m_socket.isEncrypted()
           && m_socket.bytesAvailable() >= headerBytes) {
        const std::size_t size = frameLength(m_socket.peek(headerBytes).toStdString());
        if (size <= gateway::maxReplyBytes
            && m_socket.bytesAvailable() < headerBytes + qint64(size))
            return;
        m_socket.skip(headerBytes);
        const std::optional<gateway::Reply> reply =
            size > gateway::maxReplyBytes
                ? std::nullopt
                : gateway::decodeReply(m_socket.read(qint64(size)).toStdString());
        const auto *challenge = reply ? std::get_if<gateway::Challenge>(&*reply) : nullptr;
        if (!reply || m_isOpen == (challenge != nullptr))
            explainError(QAbstractSocket::SslHandshakeFailedError);
        else if (challenge)
            answer(*challenge);
        else
            emit received(*reply);
    }
}

void GatewayLink::answer(const gateway::Challenge &challenge)
{
    const std::string gatewayKey = publicKeyIn(m_socket.peerCertificate().toDer().toStdString());
    if (fingerprintOf(gatewayKey) != m_gateway.fingerprint) {
        fail(tr("What answers at %1 does not have the key in the gateway's address. Check the "
                "address, or ask for the present one")
                 .arg(m_gateway.place()));
        return;
    }
    if (challenge.protocol != gateway::protocolName) {
        fail(tr("The gateway speaks %1, and this game speaks %2")
                 .arg(QString::fromStdString(cleanChat(challenge.protocol)),
                      QString::fromUtf8(QByteArrayView(gateway::protocolName))));
        return;
    }
    gateway::Identify identity{.hostSecret = m_hostSecret.toStdString()};
    if (m_key) {
        identity.publicKey = m_key->publicKey();
        identity.signature = m_key->sign(gateway::textToSign(gatewayKey, challenge.nonce));
    }
    m_isOpen = true;
    m_deadline.stop();
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket.write(framed(identity) + std::exchange(m_queued, {}));
}

void GatewayLink::explainError(QAbstractSocket::SocketError error)
{
    const QString place = m_gateway.place();
    if (const QString refusal = explainAlert(m_alert, place); !refusal.isEmpty())
        fail(refusal);
    else if (error == QAbstractSocket::SslHandshakeFailedError)
        fail(tr("What answers at %1 is not a Home Run Derby gateway").arg(place));
    else if (m_isOpen)
        fail(tr("The connection to the gateway at %1 was lost").arg(place));
    else if (error == QAbstractSocket::HostNotFoundError)
        fail(tr("No computer could be found for the gateway at %1").arg(place));
    else if (error == QAbstractSocket::ConnectionRefusedError)
        fail(tr("No gateway is running at %1 (the connection was refused)").arg(place));
    else if (error == QAbstractSocket::SocketTimeoutError)
        fail(tr("There is no answer from the gateway at %1").arg(place));
    else
        fail(tr("Could not connect to the gateway at %1 (%2)").arg(place, m_socket.errorString()));
}

void GatewayLink::fail(const QString &reason)
{
    m_deadline.stop();
    emit closed(reason);
    blockSignals(true);
}

} // namespace hrd::net

#include "app/overlay/OverlayServer.h"

#include "app/overlay/OverlayState.h"
#include "app/overlay/Pages.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>
#include <QWebSocketServer>

namespace hrd::app {

namespace {

constexpr std::chrono::seconds requestTimeout{10};
constexpr qsizetype maxOpenRequests = 256;
/// A source that is this far behind is dropped, and gets the present state when it reconnects.
constexpr qint64 maxSourceBacklog = 2 << 20;
constexpr quint64 maxIncomingBytes = 1024;

/// `sentAtMs` lets a page that was frozen tell old alerts from new.
QString messageOf(QJsonObject object)
{
    object["sentAtMs"] = QDateTime::currentMSecsSinceEpoch();
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject stateEvent(QJsonObject state)
{
    state["event"] = "state";
    return state;
}

} // namespace

OverlayServer::OverlayServer(const Endpoint &endpoint)
    : m_upgrader(new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this))
    , m_state(idleOverlayState())
{
    requireFilesForListening();
    m_listener.setProxy(QNetworkProxy::NoProxy);
    if (!m_listener.listen(endpoint.address, endpoint.port)) {
        const bool taken = m_listener.serverError() == QAbstractSocket::AddressInUseError;
        throw ListenError(taken ? QCoreApplication::translate(
                                      "Overlay", "The overlay's port, %1, is already in use.")
                                      .arg(endpoint.port)
                                : QCoreApplication::translate(
                                      "Overlay", "The overlay cannot listen on port %1 (%2).")
                                      .arg(endpoint.port)
                                      .arg(m_listener.errorString()),
                          taken);
    }
    connect(&m_listener, &QTcpServer::newConnection, this, &OverlayServer::accept);
    connect(&m_listener, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(100, &m_listener, &QTcpServer::resumeAccepting); });
    connect(m_upgrader, &QWebSocketServer::newConnection, this, &OverlayServer::addSources);
    // Qt answers pings by itself, so a backlog can grow while nothing is announced.
    connect(&m_backlogCheck, &QTimer::timeout, this, &OverlayServer::dropSlowSources);
    m_backlogCheck.start(1000);
}

OverlayServer::~OverlayServer()
{
    for (QWebSocket *source : std::exchange(m_sources, {})) {
        source->disconnect(this);
        delete source;
    }
}

QUrl OverlayServer::url() const
{
    QUrl url("http://localhost/");
    url.setHost(reachableAddresses(m_listener.serverAddress()).first());
    url.setPort(m_listener.serverPort());
    return url;
}

void OverlayServer::setState(const QJsonObject &state)
{
    if (std::exchange(m_state, state) != state)
        announce(stateEvent(state));
}

void OverlayServer::announce(const QJsonObject &event)
{
    const QString message = messageOf(event);
    for (QWebSocket *source : QList(m_sources)) {
        source->sendTextMessage(message);
        source->flush();
    }
    dropSlowSources();
}

void OverlayServer::dropSlowSources()
{
    for (QWebSocket *source : QList(m_sources)) {
        if (source->bytesToWrite() > maxSourceBacklog)
            source->abort();
    }
}

void OverlayServer::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        // The oldest is closed, so that idle connections cannot shut a source out.
        if (const auto open = m_listener.findChildren<QTcpSocket *>();
            open.size() > maxOpenRequests)
            delete open.first();
        socket->setReadBufferSize(longestHttpRequest);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        auto *timeout = new QTimer(socket);
        timeout->start(requestTimeout);
        connect(timeout, &QTimer::timeout, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::disconnected, this, [socket] { socket->deleteLater(); });
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(socket); });
    }
}

void OverlayServer::read(QTcpSocket *socket)
{
    // QWebSocketServer reads the request again, if it comes to that.
    const HttpRequest request = parseHttpRequest(socket->peek(longestHttpRequest));
    if (request.status == HttpRequest::Status::Partial)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);

    const auto refuse = [](const char *status, const char *why) {
        return HttpReply{.status = status, .body = why}.bytes();
    };
    QByteArray reply;
    if (request.status == HttpRequest::Status::Bad) {
        reply = refuse("400 Bad Request", "This is not a request that the overlay can read.\n");
    } else if (!isLocalRequest(request, m_listener.serverAddress())) {
        reply = refuse("403 Forbidden",
                       "The overlay answers only at its own address, and to no other site.\n");
    } else if (!request.isGet) {
        reply = refuse("405 Method Not Allowed", "The overlay can only be read.\n");
    } else if (request.path == "/state.json") {
        reply = HttpReply{.type = "application/json",
                          .body = QJsonDocument(m_state).toJson(QJsonDocument::Compact)}
                    .bytes(request.origin);
    } else if (request.path != "/ws") {
        reply = overlayFile(request.path).bytes(request.origin);
    } else if (!request.wantsWebSocket) {
        reply = refuse("426 Upgrade Required", "This is a WebSocket.\n");
    } else if (sourceCount() >= maxSources) {
        reply = refuse("503 Service Unavailable", "The overlay has as many sources as it takes.\n");
    } else {
        delete socket->findChild<QTimer *>({}, Qt::FindDirectChildrenOnly);
        socket->disconnect(this);
        socket->setParent(m_upgrader);
        m_upgrader->handleConnection(socket);
        return;
    }
    socket->readAll();
    socket->write(reply);
    socket->disconnectFromHost();
}

void OverlayServer::addSources()
{
    while (QWebSocket *source = m_upgrader->nextPendingConnection()) {
        source->setMaxAllowedIncomingFrameSize(maxIncomingBytes);
        source->setMaxAllowedIncomingMessageSize(maxIncomingBytes);
        connect(source, &QWebSocket::disconnected, this, [this, source] {
            m_sources.removeOne(source);
            source->deleteLater();
            emit sourceCountChanged();
        });
        m_sources.append(source);
        source->sendTextMessage(messageOf(stateEvent(m_state)));
        emit sourceCountChanged();
    }
}

} // namespace hrd::app

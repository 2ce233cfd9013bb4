#pragma once

#include "app/Namespace.h"
#include "net/tcp/Listener.h"

#include <QJsonObject>
#include <QTcpServer>
#include <QTimer>

class QWebSocket;
class QWebSocketServer;

namespace hrd::app {

inline constexpr quint16 defaultOverlayPort = 27590;

/// The overlay's web server. It is read-only: nothing that a browser sends reaches the game.
class OverlayServer : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxSources = 64;

    /// Throws ListenError.
    explicit OverlayServer(const Endpoint &endpoint);
    ~OverlayServer() override;
    Q_DISABLE_COPY_MOVE(OverlayServer)

    [[nodiscard]] QUrl url() const;
    [[nodiscard]] int sourceCount() const { return int(m_sources.size()); }

    /// Both flush the message to every source before they return.
    void setState(const QJsonObject &state);
    void announce(const QJsonObject &event);

signals:
    void sourceCountChanged();

private:
    void accept();
    void read(QTcpSocket *socket);
    void addSources();
    void dropSlowSources();

    QTcpServer m_listener{this};
    QTimer m_backlogCheck{this};
    QWebSocketServer *m_upgrader;
    QList<QWebSocket *> m_sources;
    QJsonObject m_state;
};

} // namespace hrd::app

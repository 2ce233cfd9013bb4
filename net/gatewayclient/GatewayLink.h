#pragma once

#include "net/crypto/SigningKey.h"
#include "net/gateway/GatewayMessages.h"
#include "net/gatewayclient/GatewayAddress.h"

#include <QSslSocket>
#include <QTimer>

namespace hrd::net {

/// A control connection to a gateway. It sends nothing until the other end has proved that it has
/// the key in the gateway's address.
class GatewayLink : public QObject
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds openingLimit{3500};

    /// Sends what is queued, and deletes the link. No signal comes after this.
    struct Closer
    {
        void operator()(GatewayLink *link) const;
    };
    using Handle = std::unique_ptr<GatewayLink, Closer>;

    /// `key` is needed to hold or claim a room.
    [[nodiscard]] static Handle dial(const GatewayAddress &gateway, const QString &hostSecret = {},
                                     const std::optional<SigningKey> &key = {});

    /// A request waits until the link is open.
    void send(const gateway::Request &request);
    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] QHostAddress peerAddress() const { return m_socket.peerAddress(); }

signals:
    void received(const hrd::net::gateway::Reply &reply);
    /// `reason` is a sentence for a player.
    void closed(const QString &reason);

private:
    GatewayLink(GatewayAddress gateway, QString hostSecret, std::optional<SigningKey> key);

    void readFrames();
    void answer(const gateway::Challenge &challenge);
    void explainError(QAbstractSocket::SocketError error);
    void fail(const QString &reason);

    GatewayAddress m_gateway;
    QString m_hostSecret;
    std::optional<SigningKey> m_key;
    QSslSocket m_socket{this};
    QTimer m_deadline{this};
    QByteArray m_queued;
    bool m_isOpen = false;
    int m_alert = 0;
};

} // namespace hrd::net

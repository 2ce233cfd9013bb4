#pragma once

#include "net/link/Link.h"
#include "net/tcp/Invite.h"

#include <QSslSocket>
#include <QTimer>

#include <functional>

namespace hrd::net {

class SocketLink;
using SocketHandle = std::unique_ptr<SocketLink, HangUp>;

/// What the dialling end wants. It travels in the TLS handshake.
enum class Purpose {
    AsTheCodeAllows,
    WatchOnly, ///< Goes to the audience, even with the play code
};

/// A guest who waits at a gateway for the host to connect.
struct WaitingGuest
{
    QHostAddress gateway;
    quint16 port = 0;
    QByteArray ticket;
    /// Stands for the guest's address. It is never an address itself.
    QString origin;
};

/// A Link over TCP and TLS. The first frame in each direction is the transport's name.
class SocketLink : public Link
{
    Q_OBJECT

public:
    static constexpr qsizetype maxFrameToServer = 160 * 1024L;
    static constexpr qsizetype maxFrameToClient = 1024 * 1024L;
    static constexpr std::chrono::seconds handshakeLimit{5};

    /// The key that goes with an identity, or nothing.
    using KeyFinder = std::function<QByteArray(const QByteArray &identity)>;

    [[nodiscard]] static LinkHandle dial(const Invite &invite, Purpose purpose);
    /// After `opened` it emits nothing more until it has been handed over.
    [[nodiscard]] static SocketHandle accept(qintptr descriptor, KeyFinder findKey);
    /// The same for a guest at a gateway: it dials the gateway, and then acts as the server.
    [[nodiscard]] static SocketHandle meet(const WaitingGuest &guest, KeyFinder findKey);
    /// Moves an accepted link to the thread of `context`, and gives it to `take` there. Not to be
    /// called from one of the link's own signals.
    static void handOver(SocketHandle link, QObject &context,
                         std::function<void(SocketHandle)> take);

    void send(const QByteArray &frame) override;
    /// Sends what pack() made, at once.
    void sendPacked(const QByteArray &frames);
    [[nodiscard]] qint64 backlog() const override;
    [[nodiscard]] qint64 traffic() const override;
    [[nodiscard]] QString origin() const override;
    void hangUp() override;
    /// After hangUp(), the other end has at least this long to close first.
    void setLingerTime(std::chrono::milliseconds time) { m_lingerTime = time; }

    // What the other end of an accepted link sent in the TLS handshake.
    [[nodiscard]] const QByteArray &identity() const { return m_identity; }
    [[nodiscard]] Purpose purpose() const { return m_purpose; }

private:
    explicit SocketLink(qsizetype maxFrame);

    [[nodiscard]] static SocketHandle asServer(KeyFinder findKey);
    void sendTransportName();
    void readFrames();
    void checkTransportName(const QByteArray &name);
    void release();
    void explainError(QAbstractSocket::SocketError error);
    void fail(const QString &reason, Fault fault);
    void linger(std::chrono::seconds waited);

    QSslSocket m_socket{this};
    QTimer m_deadline{this};
    /// The other end, with no code.
    Invite m_place;
    QString m_origin;
    /// The fatal alert that the other end has sent.
    int m_alert = 0;
    QByteArray m_identity;
    Purpose m_purpose = Purpose::AsTheCodeAllows;
    qsizetype m_maxFrame;
    bool m_isOpen = false;
    /// Accepted and open, but not yet handed over: frames and errors wait.
    bool m_isHeld = false;
    std::optional<QAbstractSocket::SocketError> m_heldError;
    qint64 m_trafficAtError = 0;
    std::chrono::milliseconds m_lingerTime{};
};

} // namespace hrd::net

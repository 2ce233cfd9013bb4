#pragma once

#include "net/link/Link.h"
#include "net/tcp/Invite.h"

#include <QSslSocket>
#include <QTimer>

#include <functional>

namespace hrd::net {

class SocketLink;
using SocketHandle = std::unique_ptr<SocketLink, HangUp>;

/// What a connection is for, which its handshake says.
enum class Purpose {
    AsTheCodeAllows,
    WatchOnly, ///< Goes to the audience, even with the play code
};

/// Frames over TLS. The first each way is the transport's name.
class SocketLink : public Link
{
    Q_OBJECT

public:
    static constexpr qsizetype maxFrameToServer = 32 * 1024L;
    static constexpr qsizetype maxFrameToClient = 512 * 1024L;
    static constexpr std::chrono::seconds handshakeLimit{5};

    /// The key that goes with an identity, or nothing.
    using KeyFinder = std::function<QByteArray(const QByteArray &identity)>;

    [[nodiscard]] static LinkHandle dial(const Invite &invite, Purpose purpose);
    /// After `opened` it says nothing more until it has been handed over.
    [[nodiscard]] static SocketHandle accept(qintptr descriptor, KeyFinder findKey);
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
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }

    // What the other end of an accepted link came with.
    [[nodiscard]] const QByteArray &identity() const { return m_identity; }
    [[nodiscard]] Purpose purpose() const { return m_purpose; }

private:
    explicit SocketLink(qsizetype maxFrame);

    void greet();
    void readFrames();
    void takeGreeting(const QByteArray &name);
    void release();
    void explainError(QAbstractSocket::SocketError error);
    void fail(const QString &reason, Fault fault);
    void linger(std::chrono::seconds waited);

    QSslSocket m_socket{this};
    QTimer m_deadline{this};
    /// The other end, with no code.
    Invite m_place;
    QByteArray m_identity;
    Purpose m_purpose = Purpose::AsTheCodeAllows;
    qsizetype m_maxFrame;
    bool m_isOpen = false;
    bool m_isHeld = false;
    std::optional<QAbstractSocket::SocketError> m_heldError;
    qint64 m_trafficAtError = 0;
    std::chrono::milliseconds m_patience{};
};

} // namespace hrd::net

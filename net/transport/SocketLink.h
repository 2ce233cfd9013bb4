#pragma once

#include "net/transport/Invite.h"
#include "net/transport/Link.h"

#include <QSslSocket>
#include <QTimer>

#include <functional>

namespace hrd {

/// Frames over TLS. Each has its length in front, and the first each way is the transport's name.
class SocketLink : public Link
{
    Q_OBJECT

public:
    static constexpr quint32 maxFrameToServer = 32 * 1024;
    static constexpr quint32 maxFrameToClient = 512 * 1024;
    static constexpr std::chrono::seconds handshakeLimit{5};

    /// The code whose identity this is, or nothing.
    using CodeFinder = std::function<QString(const QByteArray &identity)>;

    [[nodiscard]] static LinkHandle dial(const Invite &invite);
    [[nodiscard]] static std::unique_ptr<SocketLink, HangUp> accept(qintptr descriptor,
                                                                    CodeFinder findCode);

    void send(const QByteArray &frame) override;
    [[nodiscard]] qint64 backlog() const override;
    [[nodiscard]] QString origin() const override;
    void hangUp() override;

    /// The code that keys this link.
    [[nodiscard]] const QString &code() const { return m_invite.code; }

private:
    explicit SocketLink(quint32 maxFrame);

    void greet();
    void readFrames();
    void takeGreeting(const QByteArray &name);
    void explainError(QAbstractSocket::SocketError error);
    void fail(const QString &reason, Fault fault);

    QSslSocket m_socket{this};
    QTimer m_deadline{this};
    Invite m_invite;
    quint32 m_maxFrame;
    bool m_isOpen = false;
};

} // namespace hrd

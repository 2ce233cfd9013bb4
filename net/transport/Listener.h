#pragma once

#include "net/transport/SocketLink.h"

#include <QTcpServer>

#include <map>
#include <stdexcept>

namespace hrd {

/// The text is a sentence that names the address, the port and the cause.
class ListenError : public std::runtime_error
{
public:
    ListenError(const QString &sentence, bool portIsTaken)
        : std::runtime_error(sentence.toStdString())
        , m_portIsTaken(portIsTaken)
    {
    }

    [[nodiscard]] bool portIsTaken() const { return m_portIsTaken; }

private:
    bool m_portIsTaken;
};

/// Accepts connections, and hands on those that get through the handshake.
class Listener : public QTcpServer
{
    Q_OBJECT

public:
    /// Loopback apart, where proxies and load tests come from.
    static constexpr int maxLinksPerAddress = 32;

    using Taker = std::function<void(LinkHandle link, const QString &code)>;

    /// Throws ListenError.
    Listener(const QHostAddress &address, quint16 port, SocketLink::CodeFinder findCode,
             Taker take);

    /// Those that it has accepted, wherever they are now.
    [[nodiscard]] int liveLinks() const;

signals:
    void linkGone();

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    SocketLink::CodeFinder m_findCode;
    Taker m_take;
    std::map<SocketLink *, LinkHandle> m_shakingHands;
    std::map<QString, int> m_linksFrom;
};

/// The addresses at which others might reach something bound to `bind`, the likeliest first.
[[nodiscard]] QStringList reachableAddresses(const QHostAddress &bind);

} // namespace hrd

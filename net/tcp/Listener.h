#pragma once

#include "net/tcp/SocketLink.h"
#include "net/tcp/Tls.h"

#include <QTcpServer>

#include <map>
#include <stdexcept>

namespace hrd::net {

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

struct Endpoint
{
    QHostAddress address = QHostAddress::Any;
    /// 0 picks a free one.
    quint16 port = defaultPort;
};

/// Accepts connections, and hands on those that get through the handshake with a pass it knows.
class Listener : public QTcpServer
{
    Q_OBJECT

public:
    /// Loopback apart, where proxies and load tests come from.
    static constexpr int maxLinksPerAddress = 32;

    /// It must hand the link over. With `isShortOfFiles`, the process is nearly out of files.
    using Taker = std::function<void(SocketHandle link, bool isShortOfFiles)>;

    /// Connections wait until resumeAccepting(). Throws ListenError.
    explicit Listener(const Endpoint &endpoint);

    void allow(const TlsKey &tlsKey, Taker take);
    void revoke(const QByteArray &identity);
    /// Takes no more connections, and says `drained` once those that it has accepted are closed,
    /// wherever they are now.
    void drain();

signals:
    void drained();

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Way
    {
        QByteArray key;
        Taker take;
    };

    SocketHandle endHandshake(SocketLink *link);
    void handOn(SocketLink *link);
    void forget(const QString &origin);

    std::map<QByteArray, Way> m_ways;
    std::map<SocketLink *, SocketHandle> m_shakingHands;
    std::map<QString, int> m_linksFrom;
    int m_links = 0;
    int m_handedOn = 0;
    int m_maxLinks;
    bool m_isInBurst = false;
};

/// The addresses at which others might reach something bound to `bind`, the likeliest first.
[[nodiscard]] QStringList reachableAddresses(const QHostAddress &bind);

} // namespace hrd::net

#pragma once

#include "net/tcp/SocketLink.h"
#include "net/tcp/Tls.h"

#include <QTcpServer>

#include <map>
#include <stdexcept>

namespace hrd::net {

/// A port cannot be opened. The text is a sentence that names the address, the port and the cause.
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

/// Throws ListenError if the process may open too few files to admit anyone.
void requireFilesForListening(int moreFiles = 0);

/// Where to listen.
struct Endpoint
{
    QHostAddress address = QHostAddress::Any;
    /// 0 picks a free one.
    quint16 port = defaultPort;
};

[[nodiscard]] ListenError listenError(const Endpoint &endpoint, bool portIsTaken,
                                      const QString &cause);

/// Accepts connections, and passes each that completes the TLS handshake to its key's handler.
class Listener : public QTcpServer
{
    Q_OBJECT

public:
    /// Loopback is exempt, since proxies and load tests come from there.
    static constexpr int maxLinksPerAddress = 32;

    /// It must call SocketLink::handOver(). With `isShortOfFiles`, the process is nearly out of
    /// file descriptors.
    using LinkHandler = std::function<void(SocketHandle link, bool isShortOfFiles)>;

    /// Connections wait until resumeAccepting(). Throws ListenError.
    explicit Listener(const Endpoint &endpoint);

    void allow(const TlsKey &tlsKey, LinkHandler handler);
    void revoke(const QByteArray &identity);
    /// Connects to a guest who waits at a gateway, and treats the link as one that it has accepted.
    void meet(const WaitingGuest &guest);
    /// Takes no more connections, and emits `drained` once those that it has accepted are closed,
    /// on whichever thread they now live.
    void drain();

signals:
    void drained();

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    /// A TLS key that is accepted, and the handler for its links.
    struct AllowedKey
    {
        QByteArray key;
        LinkHandler handler;
    };

    [[nodiscard]] SocketLink::KeyFinder keyFinder() const;
    void beginHandshake(SocketHandle handle);
    SocketHandle endHandshake(SocketLink *link);
    void passToHandler(SocketLink *link);
    void noteClosed(const QString &origin);

    std::map<QByteArray, AllowedKey> m_allowedKeys;
    std::map<SocketLink *, SocketHandle> m_handshakes;
    std::map<QString, int> m_linksFrom;
    int m_links = 0;
    int m_linksPassedOn = 0;
    int m_maxLinks;
    bool m_isInBurst = false;
};

/// The addresses at which others might reach something bound to `bind`, the likeliest first.
[[nodiscard]] QStringList reachableAddresses(const QHostAddress &bind);

} // namespace hrd::net

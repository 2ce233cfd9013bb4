#pragma once

#include "tests/Namespace.h"

#include <QProcess>
#include <QTemporaryDir>

#include <deque>

namespace hrd::test {

/// Real nats-server processes on loopback, with JetStream.
class Cluster
{
public:
    /// `more` goes on each node's command line.
    explicit Cluster(int size, QStringList more = {"-js"});
    ~Cluster();
    Q_DISABLE_COPY_MOVE(Cluster)

    [[nodiscard]] QString address(int node) const;
    /// Of all the nodes, with commas between.
    [[nodiscard]] QString urls() const;

    /// Returns once the node takes clients, and throws if it does not.
    void start(int node);
    void kill(int node);
    /// Replaces `more`, for the nodes that are started from now on.
    void setArguments(QStringList more) { m_more = std::move(more); }
    /// What the node has logged since it was last started.
    [[nodiscard]] QByteArray log(int node) const { return m_nodes.at(std::size_t(node)).log; }
    /// It comes back with an empty disk.
    void wipe(int node);
    /// The node that leads the game's stream, once one does.
    [[nodiscard]] int streamLeader();

private:
    struct Node
    {
        quint16 clientPort = 0;
        quint16 routePort = 0;
        QProcess process;
        QByteArray log;
    };

    [[nodiscard]] QString diskOf(int node) const;

    QStringList m_more;
    QTemporaryDir m_folder;
    std::deque<Node> m_nodes;
    int m_streamLeader = -1;
};

/// One that nothing listens on, below those that the system hands out by itself.
[[nodiscard]] quint16 freePort();

} // namespace hrd::test

#include "tests/relay/Cluster.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTest>

#include <set>
#include <stdexcept>

namespace hrd::test {

namespace {

constexpr int nodeTimeoutMs = 30'000;

} // namespace

quint16 freePort()
{
    static std::set<quint16> given;
    for (;;) {
        const auto port = quint16(QRandomGenerator::global()->bounded(10'000, 27'000));
        if (given.insert(port).second && QTcpServer().listen(QHostAddress::LocalHost, port))
            return port;
    }
}

Cluster::Cluster(int size, QStringList more)
    : m_more(std::move(more))
    , m_nodes(std::size_t(size))
{
    for (int index = 0; index < size; ++index) {
        Node &node = m_nodes.at(std::size_t(index));
        node.clientPort = freePort();
        node.routePort = freePort();
        QObject::connect(&node.process, &QProcess::readyReadStandardError, [this, &node, index] {
            const QByteArray said = node.process.readAllStandardError();
            node.log += said;
            if (said.contains("new stream leader"))
                m_streamLeader = index;
        });
    }
    for (int index = 0; index < size; ++index)
        start(index);
}

Cluster::~Cluster()
{
    for (int index = 0; index < std::ssize(m_nodes); ++index)
        kill(index);
}

QString Cluster::address(int node) const
{
    return QString("127.0.0.1:%1").arg(m_nodes.at(std::size_t(node)).clientPort);
}

QString Cluster::urls() const
{
    QStringList all;
    for (int index = 0; index < std::ssize(m_nodes); ++index)
        all << "nats://" + address(index);
    return all.join(',');
}

QString Cluster::diskOf(int node) const
{
    return m_folder.filePath(QString::number(node));
}

void Cluster::start(int node)
{
    Node &self = m_nodes.at(std::size_t(node));
    QStringList arguments{"--addr",      "127.0.0.1",
                          "--port",      QString::number(self.clientPort),
                          "--name",      QString("node%1").arg(node),
                          "--store_dir", diskOf(node)};
    if (m_nodes.size() > 1) {
        QStringList routes;
        for (const Node &each : m_nodes)
            routes << QString("nats://127.0.0.1:%1").arg(each.routePort);
        arguments << "--cluster_name" << "test" << "--cluster" << routes.at(node) << "--routes"
                  << routes.join(',');
    }
    self.log.clear();
    self.process.start("/usr/sbin/nats-server", arguments + m_more);
    if (!QTest::qWaitFor([&] { return self.log.contains("Server is ready"); }, nodeTimeoutMs))
        throw std::runtime_error("nats-server did not start: " + self.log.toStdString());
}

void Cluster::kill(int node)
{
    QProcess &process = m_nodes.at(std::size_t(node)).process;
    process.kill();
    process.waitForFinished();
    if (m_streamLeader == node)
        m_streamLeader = -1;
}

void Cluster::wipe(int node)
{
    QDir(diskOf(node)).removeRecursively();
}

int Cluster::streamLeader()
{
    if (!QTest::qWaitFor([this] { return m_streamLeader >= 0; }, nodeTimeoutMs))
        throw std::runtime_error("No node leads the stream");
    return m_streamLeader;
}

} // namespace hrd::test

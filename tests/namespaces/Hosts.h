#pragma once

#include "tests/Namespace.h"

#include <QProcess>

#include <list>

namespace hrd::test {

/// Runs a shell script, and returns what it printed. Throws if it fails.
QString shell(const QString &script);

/// What goes in front of a command to run it on a host.
[[nodiscard]] QStringList on(const QString &host);

/// Computers in network namespaces, and the bridges and programs between them.
class Hosts
{
public:
    Hosts() = default;
    ~Hosts();
    Q_DISABLE_COPY_MOVE(Hosts)

    /// Makes the host and the bridge if they are new. The host's interface is named after the
    /// bridge.
    void plug(const QString &host, const QString &bridge, const QString &address);
    /// Joins two bridges by a link that delays each way by that much, give or take the jitter.
    void joinSlowly(const QString &bridge, const QString &other, int delayMs, int jitterMs);
    /// Drops this share of the packets into and out of a host.
    static void lose(const QString &host, int percent);
    void start(const QStringList &command);

private:
    std::list<QProcess> m_programs;
};

} // namespace hrd::test

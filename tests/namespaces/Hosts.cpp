#include "tests/namespaces/Hosts.h"

#include <QFile>
#include <QTest>

#include <stdexcept>

namespace hrd::test {

QString shell(const QString &script)
{
    QProcess process;
    process.start("sh", {"-ec", script});
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw std::runtime_error((script + ": " + process.readAllStandardError()).toStdString());
    return process.readAllStandardOutput();
}

QStringList on(const QString &host)
{
    return {"ip", "netns", "exec", host};
}

Hosts::~Hosts()
{
    for (QProcess &program : m_programs) {
        program.kill();
        program.waitForFinished();
    }
    QProcess::execute("sh",
                      {"-c", "for link in $(ip -o link | cut -d' ' -f2 | cut -d@ -f1 | tr -d :); "
                             "do ip link delete $link 2>/dev/null; done; ip -all netns delete"});
}

void Hosts::plug(const QString &host, const QString &bridge, const QString &address)
{
    shell(QString("[ -e /run/netns/%1 ] || { ip netns add %1; ip -n %1 link set lo up; };"
                  "ip link show %2 || ip link add %2 up type bridge mcast_snooping 0;"
                  "ip link add %1-%2 up master %2 type veth peer name %2 netns %1;"
                  "ip -n %1 address add %3 broadcast + dev %2; ip -n %1 link set %2 up")
              .arg(host, bridge, address));
}

void Hosts::joinSlowly(const QString &bridge, const QString &other, int delayMs, int jitterMs)
{
    shell(QString("for end in %1 %2; do ip tuntap add tap-$end mode tap; ip link set tap-$end up "
                  "master $end; done")
              .arg(bridge, other));
    start({"vde_switch", "--hub", "--tap", "tap-" + bridge, "--sock", "/run/hub"});
    if (!QTest::qWaitFor([] { return QFile::exists("/run/hub/ctl"); }))
        throw std::runtime_error("vde_switch did not start");
    start({"wirefilter", "-v", "/run/hub:tap://tap-" + other, "-d",
           QString("%1+%2").arg(delayMs).arg(jitterMs)});
}

void Hosts::lose(const QString &host, int percent)
{
    QString rules = "flush ruleset; add table inet loss;";
    for (const QString &hook : percent > 0 ? QStringList{"input", "output"} : QStringList())
        rules += QString("add chain inet loss %1 { type filter hook %1 priority 0; }; add rule "
                         "inet loss %1 numgen random mod 100 <= %2 drop;")
                     .arg(hook)
                     .arg(percent - 1);
    shell("ip netns exec " + host + " nft '" + rules + '\'');
}

void Hosts::start(const QStringList &command)
{
    QProcess &program = m_programs.emplace_back();
    program.setStandardOutputFile(QProcess::nullDevice());
    program.setStandardErrorFile(QProcess::nullDevice());
    program.start(command.first(), command.mid(1));
    if (!program.waitForStarted())
        throw std::runtime_error(("Cannot start " + command.join(' ')).toStdString());
}

} // namespace hrd::test

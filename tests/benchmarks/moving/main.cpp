// benchmark-moving [TRIES]: the time from the loss of a hosting window until everyone else has
// printed `moved`. It needs an X server, and fails if a target is missed.

#include "tests/processes/GatewayProcess.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTest>

#include <csignal>

using namespace hrd::test;

namespace {

/// A window hosts another window, two bots and a spectator, and gets `signal` during the run.
qint64 timeAMove(const GatewayProcess *gateway, int signal)
{
    const QTemporaryDir hostData;
    const QTemporaryDir guestData;
    const QStringList window =
        QStringList{"--autoplay", "expert", "--size", "640x360", "--quality", "low"}
        + (gateway ? QStringList{"--gateway", gateway->address()} : QStringList());
    HrdProcess host(window + QStringList{"--host", "--port", "0", "--data-dir", hostData.path()},
                    {}, "homerun-derby");
    const QJsonObject invites = host.await(gateway ? "registered" : "listening");
    const QString invite = invites["invite"].toString();
    HrdProcess guest(
        window + QStringList{"--join", invite, "--port", "0", "--data-dir", guestData.path()}, {},
        "homerun-derby");
    guest.await("joined");
    HrdProcess third({"bot", invite});
    HrdProcess fourth({"bot", invite});
    HrdProcess spectator({"watch", invites["watchInvite"].toString()});
    for (HrdProcess *each : {&third, &fourth})
        each->await("joined");
    spectator.await("AtBatPitch");

    host.signal(signal);
    QElapsedTimer sinceLoss;
    sinceLoss.start();
    for (HrdProcess *each : {&guest, &third, &fourth, &spectator})
        each->await("moved");
    const qint64 elapsed = sinceLoss.elapsed();
    host.signal(SIGKILL);
    return elapsed;
}

bool report(const char *name, const GatewayProcess *gateway, int signal, qint64 limitMs, int tries)
{
    bool isMet = true;
    std::printf("%s (under %lld ms):", name, limitMs);
    for (int count = 0; count < tries; ++count) {
        const qint64 elapsed = timeAMove(gateway, signal);
        std::printf(" %lld", elapsed);
        isMet = isMet && elapsed < limitMs;
    }
    std::puts(isMet ? "" : " MISSED");
    return isMet;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    qputenv("HRD_BIND", "127.0.0.1");
    const int tries = QCoreApplication::arguments().value(1, "3").toInt();
    try {
        const GatewayProcess gateway;
        QTest::qWait(10'000); // A gateway moves no room in its first ten seconds.
        const std::array results{
            report("Killed, on a LAN", nullptr, SIGKILL, 3000, tries),
            report("Killed, behind a gateway", &gateway, SIGKILL, 3000, tries),
            report("Silent, behind a gateway", &gateway, SIGSTOP, 7000, tries)};
        return std::ranges::count(results, false) == 0 ? 0 : 1;
    } catch (const std::exception &error) {
        std::puts(error.what());
        return 2;
    }
}

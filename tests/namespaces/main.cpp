#include "tests/harness/Harness.h"

#include <QCoreApplication>
#include <QProcess>

// These tests broadcast and talk to a router, so the program first starts itself again inside
// namespaces of its own. Nothing there can reach a real network, and all of it ends with the test.
int main(int argc, char **argv)
{
    constexpr int skipped = 77;
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::applicationPid() != 1) {
        const QStringList isolation{"--user", "--map-root-user", "--net",        "--mount",
                                    "--pid",  "--fork",          "--kill-child", "--mount-proc"};
        if (QProcess::execute("unshare", isolation + QStringList{"test", "-w", "/dev/net/tun"})
            != 0) {
            qWarning(
                "Skipped: this system, or this chroot, gives no user namespaces or no tun device.");
            return skipped;
        }
        return QProcess::execute("unshare", isolation + QCoreApplication::arguments());
    }
    qunsetenv("HRD_BIND");
    qunsetenv("HRD_LAN_PORT");
    qputenv("PATH", qgetenv("PATH") + ":/usr/sbin:/sbin");
    if (QProcess::execute("mount", {"-t", "tmpfs", "none", "/run"}) != 0)
        return 1;
    return hrd::test::runSuites();
}

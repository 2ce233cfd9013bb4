#include "tests/harness/Harness.h"

#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    // A session bus of the tests' own, with no services. Qt connects to it as it starts.
    const QTemporaryDir folder;
    const QString address = "unix:path=" + folder.filePath("bus");
    QFile config(folder.filePath("bus.conf"));
    if (!config.open(QFile::WriteOnly))
        return 1;
    config.write(R"(<busconfig><listen>)" + address.toUtf8()
                 + R"(</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
        </policy></busconfig>)");
    config.close();
    QProcess bus;
    bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", config.fileName()});
    if (!bus.waitForReadyRead())
        qFatal("dbus-daemon did not start: %s", bus.readAllStandardError().constData());
    qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QT_QPA_PLATFORM", "xcb");

    const QGuiApplication application(argc, argv);
    const int status = hrd::test::runSuites();
    bus.terminate();
    bus.waitForFinished();
    return status;
}

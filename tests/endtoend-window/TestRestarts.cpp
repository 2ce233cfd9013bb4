#include "app/storage/DataFolder.h"
#include "tests/endtoend-window/RealWindow.h"
#include "tests/harness/Harness.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

#include <csignal>

using namespace hrd::test;

namespace {

/// A player's window in a run on a server. The run waits on the map, so nothing changes by itself.
struct SeatedGuest
{
    SeatedGuest()
    {
        folder.editSettings([](Settings &settings) { settings.lessonOffered = true; });
        window.emplace(QStringList{server.invite()}, 0, folder.path());
        if (!QTest::qWaitFor([this] { return folder.checkpoint().has_value(); },
                             HrdProcess::timeoutMs))
            throw std::runtime_error("No checkpoint was saved");
    }

    void crash() { window.reset(); }
    [[nodiscard]] RealWindow restart() const { return {{}, 1, folder.path()}; }

    QTemporaryDir data;
    DataFolder folder{data.path()};
    HrdProcess server{{"serve", "--port", "0", "--start-at", "1"}};
    std::optional<RealWindow> window;
};

/// Only from the title does Enter lead to a new run.
bool startsSoloRun(RealWindow &window)
{
    const auto started = [&] { return !window.process().lines("StartRun").isEmpty(); };
    for (int presses = 0; presses < 4 && !started(); ++presses) {
        window.keys({"key", "Return"});
        std::ignore = QTest::qWaitFor(started, 1000);
    }
    return QTest::qWaitFor(started, HrdProcess::timeoutMs);
}

} // namespace

class TestRestarts : public QObject
{
    Q_OBJECT

private slots:
    void aCrashedWindowHasItsSeatBack()
    {
        SeatedGuest guest;
        const QJsonObject joined = guest.window->process().await("joined");
        const auto before = guest.folder.checkpoint().value_or(SavedRun());
        guest.crash();

        RealWindow again = guest.restart();

        QCOMPARE(again.process().await("joined"), joined);
        guest.server.await("Presence", [&](const QJsonObject &line) {
            return line["player"] == joined["playerId"] && line["state"] == "here";
        });
        QCOMPARE(guest.folder.checkpoint().value_or(SavedRun()).token, before.token);
    }

    void aWindowThatLosesItsDisplayEndsWithItsRunSaved()
    {
        QProcess display;
        display.start("Xvfb",
                      {"-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"});
        QVERIFY(display.waitForReadyRead(HrdProcess::timeoutMs));
        const QTemporaryDir data;
        const DataFolder folder(data.path());
        // Players' windows draw on a second thread, and the tests' others do not.
        HrdProcess window(
            {"--solo", "--autoplay", "expert", "--time-scale", "10", "--size", "640x360",
             "--quality", "low", "--data-dir", data.path()},
            {"env", "-u", "QSG_RENDER_LOOP", "DISPLAY=:" + display.readLine().trimmed()},
            "homerun-derby");
        window.await("PlayFeed");
        QTRY_VERIFY(folder.soloRun());

        display.terminate();

        QCOMPARE(window.exitStatus(), 1);
        QVERIFY2(window.errors().contains("The display has gone."), qPrintable(window.errors()));
        QVERIFY(folder.soloRun());
        QVERIFY(display.state() == QProcess::NotRunning || display.waitForFinished());
    }

    void aRoomThatIsGoneLeadsQuietlyToTheTitle()
    {
        SeatedGuest guest;
        guest.crash();
        guest.server.signal(SIGTERM);
        guest.server.exitStatus();

        RealWindow again = guest.restart();

        QVERIFY(startsSoloRun(again));
        QVERIFY(again.process().lines("ended").isEmpty());
        QVERIFY(guest.folder.checkpoint());
    }

    void escapeCancelsAndKeepsTheCheckpoint()
    {
        SeatedGuest guest;
        guest.crash();
        guest.server.signal(SIGSTOP);
        RealWindow again = guest.restart();

        again.keys({"key", "Escape"});

        QVERIFY(startsSoloRun(again));
        QVERIFY(guest.folder.checkpoint());
    }

    void aSeatIsLeftAlone_data()
    {
        QTest::addColumn<QString>("reason");
        for (const char *reason : {"left", "old", "in use"})
            QTest::newRow(reason) << reason;
    }

    void aSeatIsLeftAlone()
    {
        QFETCH(QString, reason);
        SeatedGuest guest;
        if (reason == "left") {
            guest.window->process().signal(SIGTERM);
            QCOMPARE(guest.window->process().exitStatus(), 0);
            QVERIFY(!guest.folder.checkpoint());
        } else if (reason == "old") {
            guest.crash();
            QFile file(
                QDir(guest.folder.path() + "/coop").entryInfoList({"*.json"}).at(0).filePath());
            QVERIFY(file.open(QIODevice::ReadWrite));
            // The file itself stays new, as after copying the folder.
            QJsonObject checkpoint = QJsonDocument::fromJson(file.readAll()).object();
            checkpoint["savedAt"] = QDateTime::currentSecsSinceEpoch() - 3601;
            QVERIFY(file.resize(0) && file.write(QJsonDocument(checkpoint).toJson()) > 0);
        }

        RealWindow again = guest.restart();

        QVERIFY(startsSoloRun(again));
        QCOMPARE(again.process().lines("joined").size(), 1);
    }
};

HRD_SUITE(TestRestarts)
#include "TestRestarts.moc"

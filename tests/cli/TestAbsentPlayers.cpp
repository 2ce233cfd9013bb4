#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/support/TestContent.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>

using namespace hrd::test;

/// One of two real bots is stopped or killed, and the other finishes the run and leaves.
class TestAbsentPlayers : public QObject
{
    Q_OBJECT

private slots:
    void theyArePaidOnComingBack_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("once");
        QTest::newRow("stopped") << SIGSTOP << false;
        QTest::newRow("killed") << SIGKILL << false;
        QTest::newRow("stopped, --once") << SIGSTOP << true;
        QTest::newRow("killed, --once") << SIGKILL << true;
    }

    void theyArePaidOnComingBack()
    {
        QFETCH(int, signal);
        QFETCH(bool, once);
        const QTemporaryDir folder;
        const auto checkpoints = [&] {
            return QDir(folder.filePath("coop")).entryList({"*.json"});
        };
        const QStringList content{"--content", testContentDir()};
        HrdProcess server(QStringList{"serve", "--port", "0", "--start-at", "2", "--time-scale",
                                      "100", "--difficulty", "legend"}
                          + content + (once ? QStringList("--once") : QStringList()));
        const QStringList bot = QStringList{"bot", server.invite(), "--skill", "novice"} + content;
        const QStringList paidBot = bot + QStringList{"--data-dir", folder.path()};

        // The first to sit is the host. The absent one starts the run by joining second.
        HrdProcess other(bot);
        other.await("joined");
        other.signal(SIGSTOP);
        auto absent = std::make_unique<HrdProcess>(paidBot);
        QTRY_VERIFY_WITH_TIMEOUT(!checkpoints().isEmpty(), HrdProcess::timeoutMs);
        absent->signal(signal);
        other.signal(SIGCONT);
        QCOMPARE(other.exitStatus(), 0);

        if (signal == SIGSTOP)
            absent->signal(SIGCONT);
        else
            absent = std::make_unique<HrdProcess>(paidBot);
        QCOMPARE(absent->exitStatus(), 0);
        QCOMPARE(absent->await("result")["stateHash"], server.await("result")["stateHash"]);
        QCOMPARE(absent->lines("awarded").size(), 1);
        QCOMPARE(checkpoints(), QStringList());
        if (once) {
            QCOMPARE(server.exitStatus(), 0);
            QCOMPARE(server.lines().last()["event"], "result");
        }
    }
};

HRD_SUITE(TestAbsentPlayers)
#include "TestAbsentPlayers.moc"

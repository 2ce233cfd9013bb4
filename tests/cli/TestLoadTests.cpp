#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QDir>

#include <csignal>

using namespace hrd::test;

class TestLoadTests : public QObject
{
    Q_OBJECT

    const QStringList m_serve{"serve", "--bind", "127.0.0.1", "--port", "0"};

private slots:
    void aCrowdEndsOnTheServersState_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addRow("watch code") << "watchInvite";
        QTest::addRow("play code") << "invite";
    }

    void aCrowdEndsOnTheServersState()
    {
        QFETCH(QString, code);
        HrdProcess server(
            m_serve
            + QStringList{"--start-at", "1", "--once", "--time-scale", "200", "--seed", "1"});
        HrdProcess loadTest(
            {"watch", server.await("listening")[code].toString(), "--count", "300"});
        QCOMPARE(loadTest.await("gathered")["connected"], 300);
        const HrdProcess bot({"bot", server.invite(), "--skill", "novice"});

        QCOMPARE(loadTest.exitStatus(), 0);
        QCOMPARE(loadTest.await("result"), server.await("result"));
        const QJsonObject report = loadTest.lines().last();
        QCOMPARE(report["event"], "audience");
        QCOMPARE(report["connected"], 300);
        QCOMPARE(report["finished"], 300);
        QCOMPARE(report["distinctStateHashes"], 1);
        QCOMPARE_GT(report["bytesPerSecondEach"].toDouble(), 0);
        QCOMPARE(server.exitStatus(), 0);
    }

    void aSignalEndsAServerWhoseSpectatorsAreFrozen()
    {
        HrdProcess server(m_serve);
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "3"});
        loadTest.await("gathered");
        loadTest.signal(SIGSTOP);
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        loadTest.signal(SIGCONT);
        QCOMPARE(loadTest.await("ended")["reason"], "The server has shut down");
    }

    void aServerThatClosesAmidArrivalsEndsAndBlamesNoCode()
    {
        HrdProcess server(m_serve);
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "400"});
        const QString files = QString("/proc/%1/fd").arg(server.id());
        QVERIFY(QTest::qWaitFor(
            [&] { return QDir(files).entryList(QDir::System | QDir::Files).size() > 100; },
            HrdProcess::timeoutMs));
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        QCOMPARE(loadTest.exitStatus(), 4);
        QVERIFY2(!loadTest.errors().contains("code"), qPrintable(loadTest.errors()));
    }

    void pastTheLimitTheRoomIsFull()
    {
        HrdProcess server(m_serve + QStringList{"--max-spectators", "5"});
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "8"});
        QCOMPARE(loadTest.await("gathered")["connected"], 5);
        HrdProcess late({"watch", server.invite(), "--count", "2"});
        QCOMPARE(late.exitStatus(), 3);
        QCOMPARE(late.await("ended")["reason"], "The host refused: the room is full");

        loadTest.signal(SIGTERM);
        QCOMPARE(loadTest.exitStatus(), 0);
        QCOMPARE(loadTest.errors(), "hrd: 3 of 8: The host refused: the room is full\n");
    }

    void aServerThatIsShortOfFilesTurnsSpectatorsAwayAndSeatsPlayers()
    {
        HrdProcess server(m_serve, {"prlimit", "--nofile=128:128"});
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "200"});
        const int connected = loadTest.await("gathered")["connected"].toInt();
        QVERIFY2(connected > 64 && connected < 128, qPrintable(QString::number(connected)));
        QCOMPARE(HrdProcess({"bot", server.invite()}).await("joined")["playerId"], 0);

        loadTest.signal(SIGTERM);
        QCOMPARE(loadTest.exitStatus(), 0);
        QCOMPARE(
            loadTest.errors(),
            QString("hrd: %1 of 200: The host refused: the room is full\n").arg(200 - connected));
    }

    void aSoftLimitOnFilesIsRaised()
    {
        const QStringList tight{"prlimit", "--nofile=64:1024"};
        HrdProcess server(m_serve, tight);
        QCOMPARE(HrdProcess({"watch", server.watchInvite(), "--count", "150"}, tight)
                     .await("gathered")["connected"],
                 150);
    }

    void aCrowdWhoseRoomClosesSaysSo()
    {
        HrdProcess server(m_serve);
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "3"});
        loadTest.await("gathered");
        server.signal(SIGTERM);
        QCOMPARE(loadTest.exitStatus(), 4);
        QCOMPARE(loadTest.await("ended")["reason"], "The server has shut down");
        QCOMPARE(loadTest.lines().last()["finished"], 0);
    }
};

HRD_SUITE(TestLoadTests)
#include "TestLoadTests.moc"

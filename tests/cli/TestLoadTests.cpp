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
        HrdProcess crowd({"watch", server.await("listening")[code].toString(), "--count", "300"});
        QCOMPARE(crowd.await("gathered")["connected"], 300);
        const HrdProcess bot({"bot", server.invite(), "--skill", "novice"});

        QCOMPARE(crowd.exitStatus(), 0);
        QCOMPARE(crowd.await("result"), server.await("result"));
        const QJsonObject report = crowd.lines().last();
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
        HrdProcess crowd({"watch", server.watchInvite(), "--count", "3"});
        crowd.await("gathered");
        crowd.signal(SIGSTOP);
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        crowd.signal(SIGCONT);
        QCOMPARE(crowd.await("ended")["reason"], "The server has shut down");
    }

    void aServerThatClosesAmidArrivalsEndsAndBlamesNoCode()
    {
        HrdProcess server(m_serve);
        HrdProcess crowd({"watch", server.watchInvite(), "--count", "400"});
        const QString files = QString("/proc/%1/fd").arg(server.id());
        QVERIFY(QTest::qWaitFor(
            [&] { return QDir(files).entryList(QDir::System | QDir::Files).size() > 100; },
            HrdProcess::patienceMs));
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        QCOMPARE(crowd.exitStatus(), 4);
        QVERIFY2(!crowd.errors().contains("code"), qPrintable(crowd.errors()));
    }

    void pastTheLimitTheRoomIsFull()
    {
        HrdProcess server(m_serve + QStringList{"--max-spectators", "5"});
        HrdProcess crowd({"watch", server.watchInvite(), "--count", "8"});
        QCOMPARE(crowd.await("gathered")["connected"], 5);
        HrdProcess late({"watch", server.invite(), "--count", "2"});
        QCOMPARE(late.exitStatus(), 3);
        QCOMPARE(late.await("ended")["reason"], "The host refused: the room is full");

        crowd.signal(SIGTERM);
        QCOMPARE(crowd.exitStatus(), 0);
        QCOMPARE(crowd.errors(), "hrd: 3 of 8: The host refused: the room is full\n");
    }

    void aServerThatIsShortOfFilesTurnsSpectatorsAwayAndSeatsPlayers()
    {
        HrdProcess server(m_serve, {"prlimit", "--nofile=128:128"});
        HrdProcess crowd({"watch", server.watchInvite(), "--count", "200"});
        const int connected = crowd.await("gathered")["connected"].toInt();
        QVERIFY2(connected > 64 && connected < 128, qPrintable(QString::number(connected)));
        QCOMPARE(HrdProcess({"bot", server.invite()}).await("joined")["playerId"], 0);

        crowd.signal(SIGTERM);
        QCOMPARE(crowd.exitStatus(), 0);
        QCOMPARE(
            crowd.errors(),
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
        HrdProcess crowd({"watch", server.watchInvite(), "--count", "3"});
        crowd.await("gathered");
        server.signal(SIGTERM);
        QCOMPARE(crowd.exitStatus(), 4);
        QCOMPARE(crowd.await("ended")["reason"], "The server has shut down");
        QCOMPARE(crowd.lines().last()["finished"], 0);
    }
};

HRD_SUITE(TestLoadTests)
#include "TestLoadTests.moc"

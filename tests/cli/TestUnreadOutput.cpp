#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/processes/NamedPipe.h"

#include <QJsonDocument>

#include <csignal>

using namespace hrd::test;

/// What becomes of a process whose reader stalls or goes away, or whose terminal closes.
class TestUnreadOutput : public QObject
{
    Q_OBJECT

    const QStringList m_serve{"serve",  "--bind",       "127.0.0.1", "--port",
                              "0",      "--start-at",   "1",         "--difficulty",
                              "legend", "--time-scale", "200"};
    const QStringList m_replay{"replay", HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay"};

    static QString inviteIn(NamedPipe &pipe)
    {
        return QJsonDocument::fromJson(pipe.awaitLine())["invite"].toString();
    }

    static bool aBotPlaysARun(const QString &invite)
    {
        HrdProcess bot({"bot", invite, "--skill", "novice"});
        return bot.exitStatus() == 0 && bot.lines("result").size() == 1;
    }

private slots:
    void playGoesOnWithoutAReader_data()
    {
        QTest::addColumn<bool>("isClosed");
        QTest::newRow("a full pipe") << false;
        QTest::newRow("a closed pipe") << true;
    }

    void playGoesOnWithoutAReader()
    {
        QFETCH(bool, isClosed);
        NamedPipe output;
        HrdProcess server(m_serve, output.capturing(1));
        const QString invite = inviteIn(output);
        if (isClosed)
            output.close();
        else
            output.fill();

        QVERIFY(aBotPlaysARun(invite));
        server.signal(SIGTERM);

        QCOMPARE(server.exitStatus(), 0);
        QVERIFY2(server.errors().section("Lines lost: ", 1).toInt() > 10,
                 qPrintable(server.errors()));
    }

    void playGoesOnWhileNobodyReadsTheErrors()
    {
        NamedPipe errors;
        errors.fill();
        // On loopback this flag asks no router, and says so on standard error.
        HrdProcess server(m_serve + QStringList("--open-to-internet"), errors.capturing(2));

        QVERIFY(aBotPlaysARun(server.invite()));
        server.signal(SIGTERM);

        QCOMPARE(server.exitStatus(), 0);
    }

    void aBotPlaysOnWithoutAReader()
    {
        NamedPipe output;
        output.fill();
        HrdProcess server(m_serve);
        HrdProcess bot({"bot", server.invite(), "--skill", "novice"}, output.capturing(1));

        server.await("result");

        QVERIFY(!server.lines("AtBatSwing").isEmpty());
        bot.signal(SIGTERM);
        QCOMPARE(bot.exitStatus(), 0);
    }

    void aServerThatHasFinishedWaitsForALateReader()
    {
        NamedPipe output;
        HrdProcess server(m_serve + QStringList("--once"), output.capturing(1));
        QVERIFY(aBotPlaysARun(inviteIn(output)));

        int seq = 0;
        for (QJsonDocument line; line["event"] != "result";) {
            line = QJsonDocument::fromJson(output.awaitLine());
            if (line["seq"].isDouble())
                QCOMPARE(line["seq"], ++seq);
        }

        QVERIFY(seq > 30);
        QTRY_VERIFY_WITH_TIMEOUT((output.discard(), !server.isRunning()), HrdProcess::timeoutMs);
        QCOMPARE(server.exitStatus(), 0);
        QCOMPARE(server.errors(), "");
    }

    void aCommandThatOnlyPrintsWaitsForItsReader()
    {
        HrdProcess direct(m_replay);
        QCOMPARE(direct.exitStatus(), 0);
        NamedPipe output;
        HrdProcess paged(m_replay, output.capturing(1));

        for (const QJsonObject &line : direct.lines())
            QCOMPARE(QJsonDocument::fromJson(output.awaitLine()).object(), line);

        QCOMPARE(paged.exitStatus(), 0);
    }

    void aCommandThatOnlyPrintsStopsAtAClosedPipeAndNamesAFullDisk()
    {
        NamedPipe output;
        HrdProcess cutOff(m_replay,
                          QStringList{"env", "--default-signal=PIPE"} + output.capturing(1));
        output.awaitLine();
        output.close();
        QCOMPARE(cutOff.exitStatus(), -1);
        QCOMPARE(cutOff.errors(), "");

        HrdProcess full(m_replay, {"sh", "-c", R"(exec "$@" >/dev/full)", "sh"});
        QCOMPARE(full.exitStatus(), 2);
        QCOMPARE(full.errors(),
                 "hrd: Standard output cannot be written (No space left on device).\n");
    }

    void aClosedTerminalEndsAServerInGoodOrder()
    {
        HrdProcess server(m_serve, {"env", "--default-signal=HUP"});
        HrdProcess watcher({"watch", server.watchInvite()});
        watcher.await("joined");

        server.signal(SIGHUP);
        QCOMPARE(watcher.await("ended")["reason"], "The server has shut down");
        server.signal(SIGHUP);

        QCOMPARE(server.exitStatus(), 0);
    }

    void underNohupAClosedTerminalChangesNothing()
    {
        HrdProcess server(m_serve, {"nohup"});
        const QString invite = server.invite();

        server.signal(SIGHUP);

        QVERIFY(aBotPlaysARun(invite));
    }
};

HRD_SUITE(TestUnreadOutput)
#include "TestUnreadOutput.moc"

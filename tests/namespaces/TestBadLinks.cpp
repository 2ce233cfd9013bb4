#include "tests/harness/Harness.h"
#include "tests/namespaces/Hosts.h"
#include "tests/processes/HrdProcess.h"
#include "tests/support/TestContent.h"

#include <QElapsedTimer>

#include <csignal>

using namespace hrd::test;

class TestBadLinks : public QObject
{
    Q_OBJECT

    /// A server with one bot beside it, and another that plays from `farHost`.
    struct Game
    {
        Game(const QString &bind, const QString &farHost)
            : server(QStringList{"serve", "--bind", bind, "--start-at", "2", "--once",
                                 "--time-scale", "100", "--seed", "5"}
                         + content,
                     on("server"))
            , near(QStringList{"bot", server.invite(), "--skill", "expert"} + content, on("server"))
            , far((near.await("joined"), QStringList{"bot", server.invite()} + content),
                  on(farHost))
        {
        }

        /// Swings and what came of them, up to the first time that anyone dropped.
        [[nodiscard]] QList<QJsonObject> undisturbedPlays() const
        {
            QList<QJsonObject> plays;
            for (QJsonObject line : server.lines()) {
                if (line["event"] == "Presence")
                    break;
                line.remove("seq");
                line.remove("timeMs");
                if (line["event"] == "AtBatSwing" || line["event"] == "AtBatResult")
                    plays.append(line);
            }
            return plays;
        }

        QStringList content{"--content", testContentDir()};
        HrdProcess server;
        HrdProcess near;
        HrdProcess far;
    };

private slots:
    void aRunSurvivesDelayJitterLossAndAPartition()
    {
        Hosts hosts;
        hosts.plug("server", "here", "10.1.0.1/24");
        hosts.plug("far", "there", "10.1.0.2/24");
        hosts.joinSlowly("here", "there", 150, 30);
        QList<QJsonObject> onLoopback;
        {
            Game game("127.0.0.1", "server");
            QCOMPARE(game.server.exitStatus(), 0);
            onLoopback = game.undisturbedPlays();
        }

        Game game("10.1.0.1", "far");
        game.far.await("joined");
        Hosts::lose("far", 5);
        game.server.await("RoundStart",
                          [](const QJsonObject &line) { return line["inning"] == 3; });
        const QList<QJsonObject> plays = game.undisturbedPlays();
        QCOMPARE(plays, onLoopback.first(plays.size()));

        // The other player is frozen too, or would finish the run alone in those 20 seconds.
        Hosts::lose("far", 100);
        game.near.signal(SIGSTOP);
        QElapsedTimer partition;
        partition.start();
        game.server.await("Presence", [](const QJsonObject &line) {
            return line["player"] == 1 && line["state"] == "away";
        });
        QVERIFY(QTest::qWaitFor([&] { return partition.hasExpired(20'000); }, 21'000));
        Hosts::lose("far", 5);
        game.server.await("Presence", [](const QJsonObject &line) {
            return line["player"] == 1 && line["state"] == "here";
        });
        game.near.signal(SIGCONT);

        for (HrdProcess *process : {&game.server, &game.near, &game.far}) {
            QCOMPARE(process->exitStatus(), 0);
            QCOMPARE(process->await("result"), game.server.await("result"));
        }
        QVERIFY(std::ranges::any_of(plays,
                                    [](const QJsonObject &line) { return line["batter"] == 1; }));
    }
};

HRD_SUITE(TestBadLinks)
#include "TestBadLinks.moc"

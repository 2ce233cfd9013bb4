#include "tests/harness/Harness.h"
#include "tests/relay/Cluster.h"
#include "tests/relay/EdgeProcess.h"

#include <list>

using namespace hrd::test;
using namespace std::chrono_literals;

/// Two expert bots play a run on a server, while two edges show it through a three-node cluster.
class TestOutages : public QObject
{
    Q_OBJECT

    struct Game
    {
        explicit Game(int timeScale)
            : scale(timeScale)
            , server(serveOn(cluster.urls(), {"--start-at", "2", "--once", "--seed", "1",
                                              "--time-scale", QString::number(scale)}))
        {
            for (EdgeProcess *edge : {&first, &second}) {
                const QString invite = edge->through(server.watchInvite());
                watchers.emplace_back(QStringList{"watch", invite}).await("joined");
                loadTests.emplace_back(QStringList{"watch", invite, "--count", "20"})
                    .await("gathered");
            }
            for (int count = 0; count < 2; ++count)
                bots.emplace_back(QStringList{"bot", server.invite(), "--skill", "expert"})
                    .await("joined");
            for (HrdProcess &watcher : watchers)
                watcher.await("PlayFeed");
        }

        /// Of the server's log, in real time.
        [[nodiscard]] std::chrono::milliseconds played() const
        {
            return std::chrono::milliseconds(server.lines("PlayFeed").last()["timeMs"].toInteger()
                                             / scale);
        }

        void playOnFor(std::chrono::seconds time)
        {
            const auto until = played() + time;
            server.await("PlayFeed", [&](const QJsonObject &line) {
                return line["timeMs"].toInteger() / scale >= until.count();
            });
        }

        void checkTheEnd()
        {
            const QJsonObject result = server.await("result");
            for (HrdProcess &bot : bots)
                QCOMPARE(bot.await("result"), result);
            for (HrdProcess &watcher : watchers) {
                QCOMPARE(watcher.await("result"), result);
                QCOMPARE(watcher.exitStatus(), 0);
                checkEvents(watcher);
            }
            for (HrdProcess &loadTest : loadTests) {
                QCOMPARE(loadTest.await("result"), result);
                QCOMPARE(loadTest.await("audience")["finished"], 20);
                QCOMPARE(loadTest.await("audience")["distinctStateHashes"], 1);
            }
            QCOMPARE(server.exitStatus(), 0);
            // A room that had waited would have lost its players, or called them late.
            for (const QJsonObject &presence : server.lines("Presence"))
                QCOMPARE(presence["state"], "left");
        }

        /// Each is the server's, and follows the last event or a snapshot.
        void checkEvents(const HrdProcess &watcher) const
        {
            QList<QJsonObject> log = server.lines();
            log.removeIf([](const QJsonObject &line) { return !line.contains("seq"); });
            int seq = 0;
            for (const QJsonObject &line : watcher.lines()) {
                if (line["event"] == "snapshot")
                    seq = line["atSeq"].toInt();
                else if (line.contains("seq"))
                    QCOMPARE(line, log.at(seq++));
            }
        }

        int scale;
        Cluster cluster{3};
        EdgeProcess first{cluster.urls()};
        EdgeProcess second{cluster.urls()};
        HrdProcess server;
        std::list<HrdProcess> watchers;
        std::list<HrdProcess> loadTests;
        std::list<HrdProcess> bots;
    };

private slots:
    void anEdgeAndThenTheStreamsLeaderAreKilled()
    {
        Game game(25);
        game.first.kill();
        game.playOnFor(1s);
        game.first.start();
        QTRY_COMPARE_WITH_TIMEOUT(game.watchers.front().lines("snapshot").size(), 2,
                                  HrdProcess::timeoutMs);
        QCOMPARE(game.watchers.back().lines("snapshot").size(), 1);

        game.cluster.kill(game.cluster.streamLeader());
        game.checkTheEnd();
        QCOMPARE(game.loadTests.front().await("audience")["reconnects"], 20);
        QCOMPARE(game.loadTests.back().await("audience")["reconnects"], 0);
    }

    void natsIsAwayForThirtySeconds()
    {
        Game game(10);
        for (int node = 0; node < 3; ++node)
            game.cluster.kill(node);
        const int lastBefore = game.server.lines("PlayFeed").last()["seq"].toInt();
        game.playOnFor(30s);
        const int lastDuring = game.server.lines("PlayFeed").last()["seq"].toInt();
        for (int node = 0; node < 3; ++node)
            game.cluster.start(node);

        for (HrdProcess &watcher : game.watchers) {
            watcher.await("snapshot", [&](const QJsonObject &line) {
                return line["atSeq"].toInt() >= lastDuring;
            });
            for (const QJsonObject &line : watcher.lines())
                QVERIFY(line["seq"].toInt() < lastBefore + 20 || line["seq"].toInt() > lastDuring);
        }
        game.checkTheEnd();
    }

    void theRunEndsWhileNatsAndAnEdgeAreAway()
    {
        Game game(100);
        for (int node = 0; node < 3; ++node) {
            game.cluster.kill(node);
            game.cluster.wipe(node);
        }
        for (HrdProcess &bot : game.bots)
            QCOMPARE(bot.exitStatus(), 0);
        game.first.kill();
        for (int node = 0; node < 3; ++node)
            game.cluster.start(node);
        QCOMPARE(game.server.exitStatus(), 0);
        game.first.start();
        game.checkTheEnd();
    }
};

HRD_SUITE(TestOutages)
#include "TestOutages.moc"

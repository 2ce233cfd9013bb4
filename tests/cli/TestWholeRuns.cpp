#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/support/TestContent.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <list>
#include <set>

using namespace hrd::test;

class TestWholeRuns : public QObject
{
    Q_OBJECT

    static QStringList serve(const QStringList &more)
    {
        return QStringList{"serve", "--bind", "127.0.0.1", "--port", "0"} + more;
    }

    /// The fields that scripts may rely on.
    static void checkFields(const QJsonObject &line)
    {
        static const QMap<QString, QString> promised{
            {"Roster", "players"},
            {"Presence", "player state"},
            {"StartRun", "runId seed order parkId difficulty"},
            {"RoundStart", "inning pool goal"},
            {"IntroProgress", "done total reading"},
            {"TurnStart", "batter turn teamScore outsLeft pool"},
            {"AtBatBegin", "batter batId outs"},
            {"AtBatPitch", "kind effect bossEffect arcAngle decoys"},
            {"AtBatSwing", "timingMs slap position charge aim"},
            {"AtBatResult", "zone hitAim curveAccel gravityScale"},
            {"PlayFeed", "batter outcome distanceFt points"},
            {"TurnEnd", "batter scoreGained homeRuns longestFt reason"},
            {"RoundEnd", "inning cleared teamScore outsLeft"},
            {"ShopAction", "player action itemId coins"},
            {"ReadyState", "ready shopping"},
            {"joined", "playerId"},
            {"snapshot", "atSeq"},
            {"result", "won inningsCleared totalScore stateHash"}};
        for (const QString &field :
             promised.value(line["event"].toString()).split(' ', Qt::SkipEmptyParts))
            QVERIFY2(line.contains(field), qPrintable(line["event"].toString() + '.' + field));
    }

    /// Sets `result` to the server's, once everyone has been found to agree with it.
    static void playWithThreeBots(const QString &difficulty, const QString &skill,
                                  QJsonObject &result)
    {
        HrdProcess server(serve({"--start-at", "3", "--once", "--time-scale", "200", "--seed", "1",
                                 "--difficulty", difficulty}));
        std::list<HrdProcess> guests;
        QVERIFY(guests.emplace_back(QStringList{"watch", server.watchInvite()})
                    .await("joined")["playerId"]
                    .isNull());
        for (int count = 0; count < 3; ++count)
            QCOMPARE(guests.emplace_back(QStringList{"bot", server.invite(), "--skill", skill})
                         .await("joined")["playerId"],
                     count);
        QCOMPARE(server.exitStatus(), 0);
        result = server.await("result");

        QList<QJsonObject> log = server.lines();
        log.removeIf([](const QJsonObject &line) { return !line.contains("seq"); });
        for (HrdProcess &guest : guests) {
            QCOMPARE(guest.exitStatus(), 0);
            QCOMPARE(guest.await("result"), result);
            int next = guest.await("snapshot")["atSeq"].toInt();
            for (const QJsonObject &line : guest.lines()) {
                checkFields(line);
                if (line.contains("seq"))
                    QCOMPARE(line, log.at(next++));
            }
            QCOMPARE_GT(next, 60);
        }
    }

private slots:
    void everyoneAgreesOnARunThatIsWon()
    {
        QJsonObject result;
        playWithThreeBots("rookie", "expert", result);
        QCOMPARE(result["won"], true);
        QCOMPARE(result["inningsCleared"], 9);
    }

    void everyoneAgreesOnARunThatIsLost()
    {
        QJsonObject result;
        playWithThreeBots("legend", "novice", result);
        QCOMPARE(result["won"], false);
    }

    void aBotIsPaidOnceEvenAfterACrash()
    {
        const QTemporaryDir folder;
        HrdProcess server(serve(
            {"--start-at", "1", "--once", "--time-scale", "100", "--content", testContentDir()}));
        const QStringList bot{"bot",         server.invite(), "--data-dir",
                              folder.path(), "--content",     testContentDir()};
        HrdProcess first(bot);
        first.await("PlayFeed");
        QTRY_VERIFY(!QDir(folder.filePath("coop")).entryList({"*.json"}).isEmpty());
        first.signal(SIGKILL);

        HrdProcess second(bot);
        QCOMPARE(second.await("joined")["playerId"], 0);
        QCOMPARE(second.exitStatus(), 0);
        HrdProcess profile({"profile", "--data-dir", folder.path()});
        QCOMPARE(profile.exitStatus(), 0);
        for (const char *field : {"metaPoints", "xp"})
            QCOMPARE(profile.lines().at(0)[field], second.await("awarded")[field]);
        QCOMPARE(profile.lines().at(0)["bestSoloScore"], 0);
        QVERIFY(!QFile::exists(folder.filePath("run.json"))
                && QDir(folder.filePath("coop")).entryList({"*.json"}).isEmpty());
    }

    void roomsShareAPortAndReopenByThemselves()
    {
        HrdProcess server(serve(
            {"--rooms", "2", "--start-at", "1", "--time-scale", "500", "--difficulty", "legend"}));
        const auto inviteOf = [&](int room) {
            return server
                .await("listening",
                       [room](const QJsonObject &line) { return line["room"] == room; })["invite"]
                .toString();
        };
        HrdProcess follower({"watch", inviteOf(1), "--follow"});
        follower.await("joined");
        std::set<QString> runIds;
        for (const int room : {1, 2, 1}) {
            HrdProcess bot({"bot", inviteOf(room), "--skill", "novice"});
            QCOMPARE(bot.exitStatus(), 0);
            runIds.insert(bot.await("result")["runId"].toString());
        }
        QCOMPARE(runIds.size(), 3U);
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        QCOMPARE(follower.exitStatus(), 0);
        QCOMPARE(follower.lines("result").size(), 2);
    }

    void signalsLeaveTheRoomProperly()
    {
        HrdProcess server(serve({"--start-at", "2"}));
        HrdProcess leaver({"bot", server.invite()});
        leaver.await("joined");
        HrdProcess stayer({"bot", server.invite()});
        leaver.await("StartRun");
        leaver.signal(SIGINT);
        QCOMPARE(leaver.exitStatus(), 0);
        QCOMPARE(stayer.await("Presence")["state"], "left");

        server.signal(SIGTERM);
        QCOMPARE(stayer.exitStatus(), 4);
        QCOMPARE(stayer.lines().last()["reason"], "The server has shut down");
    }
};

HRD_SUITE(TestWholeRuns)
#include "TestWholeRuns.moc"

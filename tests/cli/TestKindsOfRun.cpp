#include "app/storage/ContentLoader.h"
#include "app/storage/DataFolder.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/support/TeamContent.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hrd::test;

/// Daily runs, leagues, challenges and extra innings, played by real processes.
class TestKindsOfRun : public QObject
{
    Q_OBJECT

    [[nodiscard]] QStringList easy(const QStringList &arguments) const
    {
        return arguments + QStringList{"--content", m_easyContent.path()};
    }

    static QStringList serve(const QStringList &more)
    {
        return QStringList{"serve", "--bind", "127.0.0.1",    "--port",
                           "0",     "--once", "--time-scale", "500"}
               + more;
    }

    /// What `hrd` prints for a person.
    static QString sentencesOf(const QStringList &arguments)
    {
        QProcess process;
        process.start(HRD_BIN_DIR "/hrd", arguments);
        process.waitForFinished(HrdProcess::timeoutMs);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    /// The team's test content, whose first nine innings take one home run each.
    QTemporaryDir m_easyContent;

private slots:
    void initTestCase()
    {
        static const QRegularExpression goals(R"("goals":\s*\[[^\]]*\])");
        for (const QFileInfo &info : teamContentFiles()) {
            QFile source(info.filePath());
            QFile copy(m_easyContent.filePath(info.fileName()));
            QVERIFY(source.open(QFile::ReadOnly) && copy.open(QFile::WriteOnly));
            copy.write(QString::fromUtf8(source.readAll())
                           .replace(goals, R"("goals": [1, 2, 3, 4, 5, 6, 7, 8, 300])")
                           .toUtf8());
        }
    }

    void extraInningsFollowOneResultAndOnePayout()
    {
        const QTemporaryDir folder;
        HrdProcess server(easy(serve({"--start-at", "2", "--seed", "1", "--extra-innings",
                                      "--record", folder.filePath("run.hrdreplay")})));
        HrdProcess watcher(easy({"watch", server.watchInvite()}));
        HrdProcess crowd(easy({"watch", server.watchInvite(), "--count", "2"}));
        watcher.await("joined");
        crowd.await("gathered");
        HrdProcess paid(easy(
            {"bot", server.invite(), "--skill", "expert", "--data-dir", folder.filePath("data")}));
        paid.await("joined");
        HrdProcess other(easy({"bot", server.invite(), "--skill", "expert"}));

        QCOMPARE(server.exitStatus(), 0);
        const QJsonObject result = server.await("result");
        const QJsonObject extra = server.await("extraInnings");
        QCOMPARE(result["won"], true);
        QCOMPARE(result["inningsCleared"], 9);
        QVERIFY(extra["inningsCleared"].toInt() > 9);
        QVERIFY(extra["totalScore"].toDouble() > result["totalScore"].toDouble());
        QVERIFY(extra["stateHash"].isString() && extra["stateHash"] != result["stateHash"]);
        for (HrdProcess *process : {&server, &watcher, &crowd, &paid, &other}) {
            QCOMPARE(process->exitStatus(), 0);
            QCOMPARE(process->lines("result"), QList{result});
            QCOMPARE(process->lines("extraInnings"), QList{extra});
        }
        QCOMPARE(paid.lines("awarded").size(), 1);

        HrdProcess nine({"replay", folder.filePath("run.hrdreplay")});
        HrdProcess rest({"replay", folder.filePath("run-2.hrdreplay")});
        QCOMPARE(nine.exitStatus() + rest.exitStatus(), 0);
        QCOMPARE(nine.lines("result") + rest.lines("result"), QList{result});
        QCOMPARE(nine.lines("extraInnings") + rest.lines("extraInnings"), QList{extra});

        const QString words = sentencesOf({"replay", folder.filePath("run.hrdreplay")})
                              + sentencesOf({"replay", folder.filePath("run-2.hrdreplay")});
        for (const char *phrase :
             {"Bot gets an encore", "Works on offer: ", " votes for ", "MAP BEATEN!",
              " wants extra innings.", "Extra innings begin.", "EXTRA INNINGS OVER."})
            QVERIFY2(words.contains(phrase), phrase);
        QVERIFY(sentencesOf(easy({"profile", "--data-dir", folder.filePath("data")}))
                    .contains(QString("Extra innings on rookie: %1 innings cleared")
                                  .arg(extra["inningsCleared"].toInt())));
    }

    void withoutTheFlagEveryoneStopsAfterTheNinth()
    {
        HrdProcess server(easy(serve({"--start-at", "1", "--seed", "1", "--league", "1"})));
        HrdProcess bot(easy({"bot", server.invite(), "--skill", "expert"}));

        for (HrdProcess *process : {&server, &bot}) {
            QCOMPARE(process->exitStatus(), 0);
            QCOMPARE(process->await("result")["won"], true);
            QVERIFY(process->lines("PlayOn").isEmpty() && process->lines("extraInnings").isEmpty());
        }
        QCOMPARE(server.await("StartRun").value("ruleset")["league"], 1);
    }

    void aChallengeBringsItsOwnPark()
    {
        const Challenge challenge = teamContent(1).challenges.front();
        HrdProcess server(easy(serve({"--start-at", "1", "--challenge", challenge.id.c_str()})));
        const HrdProcess bot(easy({"bot", server.invite()}));

        const QJsonObject start = server.await("StartRun");
        QCOMPARE(start["ruleset"]["challengeId"], challenge.id.c_str());
        QCOMPARE(start["parkId"], challenge.parkId.c_str());
    }

    void theDailyRunIsThatOfTheUtcDayInEveryTimeZone()
    {
        const auto utcDay = [] {
            return QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
        };
        // At any hour, one of these is on another day than UTC.
        for (const char *zone : {"TZ=EAST-14", "TZ=WEST+12"}) {
            const QString before = utcDay();
            HrdProcess server(easy(serve({"--start-at", "1", "--daily"})), {"env", zone});
            const HrdProcess bot(easy({"bot", server.invite()}));

            const QString day = server.await("StartRun").value("ruleset")["date"].toString();
            QVERIFY2(day == before || day == utcDay(), qPrintable(day));
        }
    }

    void twoProfilesInTwoTimeZonesPlayTheSameDailyRun()
    {
        const std::shared_ptr<const Content> content = loadContent();
        const QTemporaryDir newcomer;
        const QTemporaryDir veteran;
        DataFolder(veteran.path()).editProfile([&](Profile &profile) {
            forEachKitCard(*content, [&](const Card &card) { profile.unlocks.push_back(card.id); });
            profile.batterId = content->batters.back().id;
            profile.unlocks.push_back(profile.batterId);
            for (const Batter &batter : content->batters)
                profile.batters.push_back({batter.id, 50'000});
            profile.runs = 40;
        });
        // Every pitch and play, up to the offers of the second shop or the end of the run.
        const auto played = [](const QTemporaryDir &folder, const char *zone) {
            HrdProcess server(serve({"--start-at", "1", "--daily", "--date", "2027-03-14"}),
                              {"env", zone});
            const HrdProcess bot(
                {"bot", server.invite(), "--skill", "expert", "--data-dir", folder.path()},
                {"env", zone});
            const QJsonObject start = server.await("StartRun");
            QList<QJsonValue> facts{start["seed"], start["parkId"], start["innings"],
                                    start["ruleset"]};
            if (server.await("RoundEnd")["cleared"].toBool())
                server.await("RoundEnd", [](const QJsonObject &end) { return end["inning"] == 2; });
            for (QJsonObject line : server.lines()) {
                if (line["event"] == "RoundEnd" && line["inning"] == 2)
                    break;
                for (const char *key : {"seq", "timeMs", "feats"})
                    line.remove(key);
                if (QStringList{"AtBatPitch", "PlayFeed", "ShopOpen"}.contains(
                        line["event"].toString()))
                    facts << line;
            }
            return facts;
        };

        const QList<QJsonValue> east = played(newcomer, "TZ=EAST-14");
        const QList<QJsonValue> west = played(veteran, "TZ=WEST+12");

        QCOMPARE(east.at(3)["date"], "2027-03-14");
        QVERIFY(std::ranges::any_of(
            east, [](const QJsonValue &fact) { return fact["event"] == "ShopOpen"; }));
        QCOMPARE(east, west);
    }
};

HRD_SUITE(TestKindsOfRun)
#include "TestKindsOfRun.moc"

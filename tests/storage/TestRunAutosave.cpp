#include "app/connection/RunAutosave.h"
#include "app/server/HostedRoom.h"
#include "app/storage/Today.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestContent.h"

#include <QTemporaryDir>
#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace hrd::test;

class TestRunAutosave : public QObject
{
    Q_OBJECT

    static constexpr int timeoutMs = 60'000;

    /// What the window does for SOLO and for CONTINUE.
    struct SoloGame
    {
        SoloGame(const DataFolder &folder, double timeScale, const Setup &setup = {},
                 int goal = 600)
            : content(std::make_shared<Content>(testContentWithGoal(goal)))
            , saved(folder.soloRun().value_or(SavedRun()))
            , room(content, {.setup = setup, .mode = Mode::Solo, .timeScale = timeScale},
                   std::nullopt, saved.room)
            , connection(content, room.dialer(), {{"Solo"}, true, claimOf(saved)},
                         BotPlayerOptions{{Skill::Expert}})
            , payouts(*content, folder)
            , autosave(connection, payouts)
        {
            QObject::connect(&payouts, &Payouts::awarded,
                             [this](const Award &award) { awards.push_back(award); });
            QObject::connect(&payouts, &Payouts::failed,
                             [this](const QString &sentence) { failures.append(sentence); });
        }

        [[nodiscard]] const std::optional<RunState> &run() const
        {
            return connection.client().room().run;
        }

        std::shared_ptr<const Content> content;
        SavedRun saved;
        HostedRoom room;
        Connection connection;
        Payouts payouts;
        RunAutosave autosave;
        std::vector<Award> awards;
        QStringList failures;
    };

private slots:
    void aSoloRunIsSavedContinuedAndPaid()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        RunState whenQuit;
        {
            SoloGame game(folder, 20);
            QTRY_VERIFY_WITH_TIMEOUT(game.run() && game.run()->totalScore() > 0, timeoutMs);
            game.connection.leave();
            whenQuit = *game.run();
        }
        QVERIFY(folder.soloRun().value().room.run == whenQuit);

        const SoloGame game(folder, 500);
        QTRY_COMPARE_WITH_TIMEOUT(game.awards.size(), 1U, timeoutMs);
        QCOMPARE(game.run()->setup.runId, whenQuit.setup.runId);
        QCOMPARE(std::tuple(folder.profile().bestSoloScore, folder.profile().metaPoints),
                 std::tuple(game.run()->totalScore(), game.awards[0].metaPoints));
        QVERIFY(!folder.soloRun());
    }

    void anAbandonedRunIsGoneAndUnpaid()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        std::string pitcher;
        {
            SoloGame game(folder, 1);
            QTRY_VERIFY(folder.soloRun());
            pitcher = game.run()->current().pitcherId;
            game.autosave.abandon();
            game.connection.leave();
        }
        const std::vector<std::string> met = folder.profile().met;
        QVERIFY(!folder.soloRun() && folder.profile() == Profile{.met = met});
        QCOMPARE(std::ranges::count(met, pitcher), 1);
    }

    void aDailyRunIsTodaysAndItsFirstTryCountsEvenIfItIsGivenUp()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        const std::string dayBefore = utcToday();
        RunSetup first;
        {
            SoloGame game(folder, 1, {.daily = true});
            QTRY_COMPARE(folder.profile().dailies.size(), 1U);
            first = game.run()->setup;
            game.autosave.abandon();
        }
        const std::string date = first.rules().date;
        QVERIFY(date == dayBefore || date == utcToday());

        const SoloGame second(folder, 500, {.daily = true, .date = date});
        QTRY_COMPARE_WITH_TIMEOUT(second.awards.size(), 1U, timeoutMs);

        QVERIFY(!second.awards[0].dailyCounted);
        QVERIFY((folder.profile().dailies == std::vector<DailyTry>{{date, first.runId}}));
        const std::string endedOn = folder.profile().history.at(0).endedOn;
        QVERIFY(endedOn == dayBefore || endedOn == utcToday());
    }

    void extraInningsAreSavedContinuedAndRecordedButNotPaid()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        Profile afterTheWin;
        {
            SoloGame game(folder, 500, {.seed = 7}, 1);
            QTRY_COMPARE_WITH_TIMEOUT(game.awards.size(), 1U, timeoutMs);
            QVERIFY(game.run()->won() && !folder.soloRun());
            afterTheWin = folder.profile();
            connect(&game.connection, &ClientDriver::updated, [&game] {
                if (game.run()->rules().isExtraInnings())
                    game.connection.leave();
            });
            game.connection.send(LobbyRequest(PlayOn()));
            QTRY_VERIFY(game.connection.client().hasEnded());
        }
        const RunState saved = folder.soloRun().value().room.run.value();
        QVERIFY(saved.rules().isExtraInnings());

        const SoloGame game(folder, 500, {}, 1);
        QTRY_COMPARE_WITH_TIMEOUT(game.awards.size(), 1U, timeoutMs);

        const Profile profile = folder.profile();
        QVERIFY(game.awards[0].extraInnings && !folder.soloRun());
        QCOMPARE(std::pair(profile.metaPoints, profile.runs), std::pair(afterTheWin.metaPoints, 1));
        QCOMPARE(profile.recordOn(saved.setup.difficulty).inningsCleared,
                 game.run()->inningsCleared());
        QCOMPARE(profile.history.size(), 1U);
        QCOMPARE(profile.history[0].setup.runId, saved.setup.runId);
    }

    void aRunThatCouldNotPayWaitsUntilItCan()
    {
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        QFile damaged(dir.filePath("profile.json"));
        QVERIFY(damaged.open(QFile::WriteOnly));
        damaged.close();
        {
            const SoloGame game(folder, 500);
            QTRY_COMPARE_WITH_TIMEOUT(game.failures.size(), 1, timeoutMs);
        }
        DataFolder::setAside(damaged.fileName());
        Payouts payouts(testContent(), folder);
        payouts.payFinishedSaves();
        QVERIFY(folder.profile().runs == 1 && !folder.soloRun());
    }

    void aPayoutIsMadeAsSoonAsTheDiskHasRoom()
    {
#ifndef Q_OS_UNIX
        QSKIP("Only a POSIX limit can stand in for a full disk.");
#else
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{10, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &full) == 0);
        const SoloGame game(folder, 500);
        const bool failed = QTest::qWaitFor([&] { return !game.failures.isEmpty(); }, timeoutMs);
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(failed && game.awards.empty());
        QVERIFY2(game.failures.first().contains("File too large"),
                 qPrintable(game.failures.first()));
        QTRY_COMPARE_WITH_TIMEOUT(game.awards.size(), 1U, timeoutMs);
        QCOMPARE(folder.profile().runs, 1);
#endif
    }
};

HRD_SUITE(TestRunAutosave)
#include "TestRunAutosave.moc"

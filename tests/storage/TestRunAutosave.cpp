#include "app/connection/RunAutosave.h"
#include "app/server/HostedRoom.h"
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
        SoloGame(const DataFolder &folder, double timeScale)
            : saved(folder.soloRun().value_or(SavedRun()))
            , room(content, {.mode = Mode::Solo, .timeScale = timeScale}, std::nullopt, saved.room)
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

        std::shared_ptr<const Content> content =
            std::make_shared<Content>(testContentWithGoal(600));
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
        {
            SoloGame game(folder, 1);
            QTRY_VERIFY(folder.soloRun());
            game.autosave.abandon();
            game.connection.leave();
        }
        QVERIFY(!folder.soloRun() && folder.profile() == Profile());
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

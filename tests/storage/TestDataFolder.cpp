#include "app/storage/DataFolder.h"
#include "game/core/Random.h"
#include "game/run/Rewards.h"
#include "net/codec/Digest.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace hrd::test;

class TestDataFolder : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;

    [[nodiscard]] DataFolder folder() const { return DataFolder(m_dir->path()); }

    [[nodiscard]] QByteArray bytesOf(const QString &name) const
    {
        QFile file(m_dir->filePath(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_dir->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static QString failureOf(const std::function<void()> &work)
    {
        try {
            work();
        } catch (const FileError &error) {
            return error.what();
        }
        return {};
    }

    static pid_t inAnotherProcess(const std::function<bool()> &work)
    {
        const pid_t child = fork();
        if (child != 0)
            return child;
        bool worked = false;
        failureOf([&] { worked = work(); });
        _exit(worked ? 0 : 1);
    }

    static bool succeeds(pid_t child)
    {
        int status = -1;
        return waitpid(child, &status, 0) == child && status == 0;
    }

    static SavedRun soloSave()
    {
        TestRoom room(testContent(), {.mode = Mode::Solo});
        TestPeer &player = room.join("Solo", AccessRight::Owner);
        room.playTo(TestRoom::Stage::Batting);
        player.bat(Try::HomeRun);
        return {player.room(), player.client().claim().token};
    }

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void whatIsSavedComesBack()
    {
        QVERIFY(folder().profile() == Profile() && folder().settings() == Settings()
                && !folder().soloRun() && !folder().checkpoint());
        const Settings settings =
            folder().editSettings([](Settings &each) { each.name = "Zoë \"⚾\""; });
        QVERIFY(folder().settings() == settings && settings != Settings());
        const SavedRun saved = soloSave();
        folder().save(saved);
        QVERIFY(folder().soloRun() == saved);
    }

    void aCoopRunNeverTouchesRunJson()
    {
        folder().save(soloSave());
        const QByteArray before = bytesOf("run.json");
        TestRoom room({"First"}, TestRoom::Stage::Shop);
        SavedRun coop{room.state(), room.host().client().claim().token};
        coop.room.run->setup.runId = "../run";
        folder().save(coop);
        QVERIFY(folder().checkpoint() == coop);
        folder().forget(coop.room.run->setup);
        QVERIFY(!folder().checkpoint());
        QCOMPARE(bytesOf("run.json"), before);
    }

    void theLastFourCheckpointsAreKeptWhateverTheClockSays()
    {
        TestRoom room({"First"}, TestRoom::Stage::Shop);
        SavedRun coop{room.state(), room.host().client().claim().token};
        const QDir files(m_dir->filePath("coop"));
        for (int run = 1; run <= 6; ++run) {
            coop.room.run->setup.runId = std::to_string(run);
            folder().save(coop);
            QFile file(
                files.filePath(QString::fromStdString(digest(std::to_string(run)) + ".json")));
            QVERIFY(file.open(QFile::ReadOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-run),
                                     QFile::FileModificationTime));
        }

        QCOMPARE(QDir(files.path()).entryList(QDir::Files).size(), 4);
        QVERIFY(folder().checkpoint() == coop);
    }

    void theFirstReleasesCheckpointWithNoTokenOpensInPeace()
    {
        const QDir sample(HRD_SOURCE_DIR "/tests/released/1068074/empty-token/coop");
        const QString name = sample.entryList(QDir::Files).at(0);
        QVERIFY(QDir(m_dir->path()).mkdir("coop")
                && QFile::copy(sample.filePath(name), m_dir->filePath("coop/" + name)));
        QVERIFY(!folder().checkpoint() && folder().finishedRuns().empty());

        TestRoom room({"First"}, TestRoom::Stage::Map);
        const SavedRun coop{room.state(), room.host().client().claim().token};
        folder().save(coop);
        QVERIFY(folder().checkpoint() == coop && !QFile::exists(m_dir->filePath("coop/" + name)));
    }

    void aRunIsOpenInOneProcessAtATime()
    {
        const RunSetup solo{.mode = Mode::Solo};
        const auto isRefused = [&] {
            return failureOf([&] { std::ignore = folder().lockRun(solo); })
                .contains("open in another window");
        };
        std::unique_ptr<QLockFile> lock = folder().lockRun(solo);
        QVERIFY(succeeds(inAnotherProcess(isRefused)));
        lock.reset();
        QVERIFY(!isRefused());
    }

    void aFolderThatCannotBeWrittenNamesTheTrueCause()
    {
        const SavedRun saved = soloSave();
        folder().checkWritable();
        QVERIFY(QDir(m_dir->path()).isEmpty());
        const auto allSay = [&](const DataFolder &where, const char *cause) {
            return failureOf([&] { where.checkWritable(); }).contains(cause)
                   && failureOf([&] { where.save(saved); }).contains(cause)
                   && failureOf([&] {
                          where.editProfile([](Profile &profile) { profile.runs = 1; });
                      }).contains(cause);
        };

        QVERIFY(succeeds(inAnotherProcess([&] {
            const rlimit almostNothing{10, 10};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR
                   && setrlimit(RLIMIT_FSIZE, &almostNothing) == 0
                   && allSay(folder(), "File too large");
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x5555));
        QVERIFY(succeeds(inAnotherProcess([&] {
            return (geteuid() != 0 || setuid(65534) == 0) && allSay(folder(), "Permission denied")
                   && allSay(DataFolder(m_dir->filePath("new")), "Permission denied");
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7700));
    }

    void aFileThatMayNotBeOpenedIsNotCalledDamaged()
    {
        folder().editProfile([](Profile &profile) { profile.runs = 1; });
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7755));
        QFile::setPermissions(m_dir->filePath("profile.json"), {});

        QVERIFY(succeeds(inAnotherProcess([&] {
            if (geteuid() == 0 && setuid(65534) != 0)
                return false;
            const QString failure = failureOf([&] { std::ignore = folder().profile(); });
            return failure.contains("cannot be read") && !failure.contains("damaged");
        })));
    }

    void aDamagedOrNewerFileIsKeptAndNamed()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {R"({"formatVersion": 1, "metaPoints": 1)", "damaged"},
            {"", "damaged"},
            {"[]", "damaged"},
            {R"({"formatVersion": "1"})", "formatVersion: expected a number"},
            {R"({"formatVersion": 1,})", "line 1, column 20: not JSON (a trailing comma"},
            {R"({"formatVersion": 99})", "newer version"}};
        const SavedRun saved = soloSave();
        const std::vector<std::pair<QString, std::function<void()>>> writers{
            {"profile.json",
             [&] { folder().editProfile([](Profile &profile) { profile.runs += 1; }); }},
            {"settings.json",
             [&] { folder().editSettings([](Settings &settings) { settings.assist = true; }); }},
            {"run.json", [&] { folder().save(saved); }}};
        for (const auto &[name, save] : writers) {
            for (const auto &[bytes, cause] : cases) {
                write(name, bytes);
                const QString failure = failureOf(save);
                QVERIFY2(failure.contains(name) && failure.contains(cause), qPrintable(failure));
                QCOMPARE(bytesOf(name), bytes);
            }
            const QString kept = DataFolder::setAside(m_dir->filePath(name));
            QCOMPARE(failureOf(save), "");
            QCOMPARE(bytesOf(QFileInfo(kept).fileName()), cases.back().first);
        }
    }

    void aWrongValueDamagesAProfileOrARun()
    {
        write("profile.json", R"({"formatVersion": 1, "metaPoints": -4})");
        write("run.json", R"({"formatVersion": 1, "room": 7})");
        QVERIFY(failureOf([&] { std::ignore = folder().profile(); }).contains("damaged"));
        QVERIFY(failureOf([&] { std::ignore = folder().soloRun(); }).contains("damaged"));
    }

    void aFullDiskOrAReadOnlyFolderLeavesTheOldFile()
    {
        const SavedRun saved = soloSave();
        folder().save(saved);
        folder().editProfile([](Profile &profile) { profile.metaPoints = 5; });
        const auto bothFail = [&] {
            return failureOf([&] {
                       folder().editProfile([](Profile &profile) { profile.metaPoints = 6; });
                   }).contains("cannot be saved")
                   && failureOf([&] {
                          folder().save({saved.room, saved.token, "changed"});
                      }).contains("cannot be saved");
        };
        QVERIFY(succeeds(inAnotherProcess([&] {
            const rlimit almostNothing{150, 150};
            return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR
                   && setrlimit(RLIMIT_FSIZE, &almostNothing) == 0 && bothFail();
        })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x5555));
        // Nothing is read-only to root.
        QVERIFY(succeeds(inAnotherProcess(
            [&] { return (geteuid() != 0 || setuid(65534) == 0) && bothFail(); })));
        QFile::setPermissions(m_dir->path(), QFile::Permissions(0x7700));
        QVERIFY(folder().profile().metaPoints == 5 && folder().soloRun() == saved);
    }

    void aLockLeftHalfMadeHoldsNothingUp()
    {
        write("profile.json.lock", {});
        QCOMPARE(folder().editProfile([](Profile &profile) { profile.runs = 1; }).runs, 1);
    }

    void twoProcessesLoseNoReward()
    {
        const auto earn = [&] {
            return failureOf([&] {
                       for (int count = 0; count < 20; ++count)
                           folder().editProfile([](Profile &profile) { profile.metaPoints += 1; });
                   })
                .isEmpty();
        };
        const pid_t first = inAnotherProcess(earn);
        const pid_t second = inAnotherProcess(earn);
        QVERIFY(succeeds(first) && succeeds(second));
        QCOMPARE(folder().profile().metaPoints, 40);
    }

    void aKillAtAnyPointLeavesWholeFilesAndPaysOnce()
    {
        const SavedRun saved = soloSave();
        RunState run = saved.room.run.value();
        run.phase = Phase::Over;
        run.innings[0] = {.cleared = true};
        // Each life offers the last runs again, as a game would that found their saves.
        const auto payFrom = [&](int first) {
            for (int number = first; number < 900; ++number) {
                run.setup.runId = std::to_string(number);
                folder().save(saved);
                folder().editProfile(
                    [&](Profile &profile) { payOut(testContent(), profile, run, PlayerId(0)); });
            }
            return true;
        };
        Random random(1);
        for (int life = 0; life < 25; ++life) {
            const int runsBefore = folder().profile().runs;
            const pid_t child =
                inAnotherProcess([&] { return payFrom(std::max(runsBefore - 2, 0)); });
            QTRY_VERIFY_WITH_TIMEOUT(folder().profile().runs > runsBefore, 20'000);
            for (int reads = random.below(20); reads > 0; --reads)
                QVERIFY(folder().soloRun() == saved);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const Profile profile = folder().profile();
            QCOMPARE(std::tuple(profile.metaPoints, profile.paidRuns.back()),
                     std::tuple(10 * profile.runs, std::to_string(profile.runs - 1)));
            QVERIFY(folder().soloRun() == saved);
        }
    }
};

HRD_SUITE(TestDataFolder)
#include "TestDataFolder.moc"

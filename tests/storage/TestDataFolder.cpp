#include "app/storage/DataFolder.h"
#include "game/core/Random.h"
#include "game/run/Rewards.h"
#include "net/codec/Digest.h"
#include "tests/harness/Harness.h"
#include "tests/storage/Saving.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>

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

    void startWork(QProcess &process, const QString &job, int first = 0) const
    {
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(QCoreApplication::applicationFilePath(),
                      {"--work", job, m_dir->path(), QString::number(first)});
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
        std::unique_ptr<QLockFile> lock = folder().lockRun(solo);
        QProcess other;
        startWork(other, "lock");
        QVERIFY(other.waitForFinished());
        QVERIFY(other.readAllStandardOutput().contains("open in another window"));
        lock.reset();
        QCOMPARE(failureOf([&] { std::ignore = folder().lockRun(solo); }), "");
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

    void aLockLeftHalfMadeHoldsNothingUp()
    {
        write("profile.json.lock", {});
        QCOMPARE(folder().editProfile([](Profile &profile) { profile.runs = 1; }).runs, 1);
    }

    void twoProcessesLoseNoReward()
    {
        std::array<QProcess, 2> earners;
        for (QProcess &earner : earners)
            startWork(earner, "earn");
        for (QProcess &earner : earners) {
            QVERIFY(earner.waitForFinished(60'000));
            QVERIFY(earner.exitStatus() == QProcess::NormalExit && earner.exitCode() == 0);
        }
        QCOMPARE(folder().profile().metaPoints, 40);
    }

    void aKillAtAnyPointLeavesWholeFilesAndPaysOnce()
    {
        const SavedRun saved = soloSave();
        folder().save(saved);
        Random random(1);
        for (int life = 0; life < 25; ++life) {
            const int runsBefore = folder().profile().runs;
            // Each life offers the last runs again, as a game would that found their saves.
            QProcess child;
            startWork(child, "pay", std::max(runsBefore - 2, 0));
            QTRY_VERIFY_WITH_TIMEOUT(folder().profile().runs > runsBefore, 20'000);
            for (int reads = random.below(20); reads > 0; --reads)
                QVERIFY(folder().soloRun() == saved);
            child.kill();
            QVERIFY(child.waitForFinished());
            const Profile profile = folder().profile();
            QCOMPARE(std::tuple(profile.metaPoints, profile.paidRuns.back()),
                     std::tuple(10 * profile.runs, std::to_string(profile.runs - 1)));
            QVERIFY(folder().soloRun() == saved);
        }
    }
};

HRD_SUITE(TestDataFolder)
#include "TestDataFolder.moc"

#include "app/storage/ContentLoader.h"
#include "app/storage/DataFolder.h"
#include "tests/harness/Harness.h"
#include "tests/released/Superset.h"
#include "tests/support/TestRoom.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <set>

using namespace hrd::test;

/// samples/ holds a data folder for each release. They are never edited.
class TestSamples : public QObject
{
    Q_OBJECT

    static QJsonObject objectIn(const QString &path)
    {
        QFile file(path);
        return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
    }

    static void addFormats()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &folder : QDir(HRD_SOURCE_DIR "/tests/storage/samples")
                                           .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
    }

private slots:
    void everyFileOpensWhole_data() { addFormats(); }

    void everyFileOpensWhole()
    {
        QFETCH(QString, path);
        const DataFolder sample(path);
        const QTemporaryDir dir;
        const DataFolder copy(dir.path());
        copy.editProfile([&](Profile &profile) { profile = sample.profile(); });
        copy.editSettings([&](Settings &settings) { settings = sample.settings(); });
        copy.save(sample.soloRun().value());
        copy.save(sample.checkpoint().value());

        const QString checkpoint = "coop/" + QDir(path + "/coop").entryList({"*.json"}).at(0);
        for (const QString &name :
             QStringList{"profile.json", "settings.json", "run.json", checkpoint}) {
            QJsonObject original = objectIn(path + '/' + name);
            // A copy is stamped with the time that it was saved.
            if (original.contains("savedAt"))
                QCOMPARE(
                    (name == checkpoint ? sample.checkpoint() : sample.soloRun()).value().savedAt,
                    original.take("savedAt").toInteger());
            QVERIFY2(original.size() > 3 && holdsAllOf(objectIn(dir.filePath(name)), original),
                     qPrintable(name));
        }
    }

    void aReleasedProfileKeepsAllThatItHadWhenItGainsTheNewRecords()
    {
        const QString released = HRD_SOURCE_DIR "/tests/storage/samples/1068074/profile.json";
        const QTemporaryDir dir;
        const DataFolder folder(dir.path());
        QVERIFY(QFile::copy(released, dir.filePath("profile.json")));
        const PastRun past{.setup = {.runId = "run", .parkId = "park"},
                           .endedOn = "2027-01-01",
                           .score = 900,
                           .outsLeft = {3, 0},
                           .players = 2,
                           .assisted = true,
                           .batterId = "batter",
                           .build = {"bat"}};
        Profile expected = folder.profile();
        expected.difficulties = {{Difficulty::Pro, 2, 12, 5000}};
        expected.feats = {{"feat", 3}};
        expected.challenges = {"challenge"};
        expected.dailies = {{"2026-12-31", "given-up"}, {"2027-01-01", "run", past}};
        expected.history = {past};
        expected.met = {"bat"};
        expected.hints = {"glove"};

        folder.editProfile([&](Profile &profile) { profile = expected; });

        QVERIFY(folder.profile() == expected);
        const QJsonObject written = objectIn(dir.filePath("profile.json"));
        QJsonObject original = objectIn(released);
        QCOMPARE_GT(written["formatVersion"].toInt(), original.take("formatVersion").toInt());
        QVERIFY(expected.runs > 0 && holdsAllOf(written, original));
    }

    void itsRunsPlayOnWithOtherContent_data() { addFormats(); }

    void itsRunsPlayOnWithOtherContent()
    {
        QFETCH(QString, path);
        for (const SavedRun &saved :
             {DataFolder(path).soloRun().value(), DataFolder(path).checkpoint().value()}) {
            TestRoom room(testContent(), {.mode = saved.room.run->setup.mode, .timeScale = 100},
                          saved.room);
            TestPeer &player = room.join(Join{{"Player"}, true, {saved.token}}, AccessRight::Owner);
            player.send(Command(TimeCall{.called = false}));
            player.autoplay({Skill::Novice});
            room.runUntil([&] { return room.phase() == Phase::Over; });
            QCOMPARE(room.run().setup.runId, saved.room.run->setup.runId);
            QCOMPARE_GE(room.run().totalScore(), saved.room.run->totalScore());
        }
    }

    void aRunFromBeforeBagsGoesOnUnderTheBuiltInContentAndGetsOne()
    {
        const std::shared_ptr<const Content> content = loadContent();
        std::set<Phase> phases;
        for (const char *name : {"1068074", "format-1"}) {
            const DataFolder sample(HRD_SOURCE_DIR "/tests/storage/samples/" + QString(name));
            for (const SavedRun &saved : {sample.soloRun().value(), sample.checkpoint().value()}) {
                const RunState &before = saved.room.run.value();
                phases.insert(before.phase);
                TestRoom room(*content, {.mode = before.setup.mode, .timeScale = 100}, saved.room);
                TestPeer &peer =
                    room.join(Join{{"Player"}, true, {saved.token}}, AccessRight::Owner);
                QCOMPARE(peer.player().bag, Bag());
                QCOMPARE(peer.player().items, before.player(peer.id())->items);
                peer.send(Command(TimeCall{.called = false}));
                peer.autoplay({Skill::Average});

                room.runUntil([&] {
                    return std::ranges::count(room.logged<PlayFeed>(), peer.id(),
                                              &PlayFeed::batter);
                });

                QCOMPARE(std::ssize(peer.player().bag.balls), content->tuning.bag);
                QVERIFY(peer.player().bag.upcoming(Bag::shown));
                QVERIFY(std::ranges::all_of(peer.got<Resync>(), [&](const Resync &resync) {
                    return resync.fromSnapshot || !resync.room.run->turnOrNone().begun;
                }));
            }
        }
        QCOMPARE(phases, (std::set{Phase::Batting, Phase::Shop}));
    }
};

HRD_SUITE(TestSamples)
#include "TestSamples.moc"

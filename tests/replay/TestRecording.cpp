#include "app/replay/ReplayLibrary.h"
#include "app/storage/FileError.h"
#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/replay/ReplayHelpers.h"

#include <QSignalSpy>

using namespace hrd::test;

class TestRecording : public QObject
{
    Q_OBJECT

private slots:
    void holdsTheLogAndReachesItsHash();
    void playsWhileItIsBeingWritten();
    void bridgesAReconnectWithASnapshot();
    void givesEachRunAFile();
    void keepsTheNextRunApartFromResultsThatItArrivedAt();
    void leavesPracticeOut();
    void holdsNoToken();
    void twentyMinutesFitInAMegabyte();
    void saysOnceThatItCannotWrite();
    void prunesTheOldestButNoStar();
    void twoWindowsClaimDifferentFiles();
};

void TestRecording::holdsTheLogAndReachesItsHash()
{
    TestRoom room({"First", "Second"}, TestRoom::Stage::Lobby);
    const RecordingSpectator recording(room);
    const auto before = std::ssize(room.log());
    room.clearInning();
    room.loseInning();
    recording.peer.leave();

    const Replay replay = loadReplay(recording.path);

    QCOMPARE(replay.completeness, Completeness::Complete);
    QVERIFY(entriesOf(replay) == std::vector(room.log().begin() + before, room.log().end()));
    QCOMPARE(stateHash(replay.last.run.value()), stateHash(room.run()));
    QVERIFY(loadReplay(recording.path, Depth::Summary).last == replay.last);
    QVERIFY(loadReplay(recording.path, Depth::Summary).records.empty());
}

void TestRecording::playsWhileItIsBeingWritten()
{
    TestRoom room({"First"}, TestRoom::Stage::Batting);
    const RecordingSpectator recording(room);
    room.clearInning();

    const Replay crashed = loadReplay(recording.path);
    recording.peer.leave();

    QCOMPARE(crashed.completeness, Completeness::Cut);
    QVERIFY(crashed.last == room.state());
    QCOMPARE(loadReplay(recording.path).note,
             "This recording ends in inning 1, before the run did.");
}

void TestRecording::bridgesAReconnectWithASnapshot()
{
    TestRoom room({"First"}, TestRoom::Stage::Batting);
    const RecordingSpectator recording(room);
    recording.peer.cut();
    room.clearInning();
    recording.peer.mend();
    recording.peer.reset();
    room.runUntil([&] { return recording.peer.room().seq == room.state().seq; });
    room.loseInning();

    const Replay replay = loadReplay(recording.path);

    QCOMPARE(std::ranges::count(replay.records, std::size_t(1), &Recorded::index), 2);
    QVERIFY(replay.last.run == room.run());
}

void TestRecording::givesEachRunAFile()
{
    TestRoom room({"First"}, TestRoom::Stage::Lobby);
    const RecordingSpectator recording(room);
    room.loseInning();
    const RunState first = room.run();
    room.host().send(LobbyRequest(BackToLobby()));
    room.clearInning();

    QVERIFY(loadReplay(recording.path).last.run == first);
    QVERIFY(loadReplay(recording.folder.filePath("run-2.hrdreplay")).last.run == room.run());
}

void TestRecording::keepsTheNextRunApartFromResultsThatItArrivedAt()
{
    TestRoom room({"First"}, TestRoom::Stage::Batting);
    room.loseInning();
    const RunState first = room.run();
    const QTemporaryDir folder;
    Recorder recorder(testContent(), Recorder::numbered(folder.filePath("run")));
    recorder.beginNow();
    recorder.take(Resync{room.state()});
    room.host().onUpdate = [&](const Update &update) { recorder.take(update); };

    room.host().send(LobbyRequest(BackToLobby()));
    room.clearInning();

    QVERIFY(loadReplay(folder.filePath("run")).last.run == first);
    QVERIFY(loadReplay(folder.filePath("run-2")).last.run == room.run());
}

void TestRecording::leavesPracticeOut()
{
    const QTemporaryDir folder;
    Recorder recorder(testContent(), Recorder::numbered(folder.filePath("run")));
    TestRoom room(testContent(), {.mode = Mode::Practice});

    for (const Update &update : room.join("First", AccessRight::Owner).updates())
        recorder.take(update);

    QVERIFY(room.state().liveRun());
    QVERIFY(QDir(folder.path()).isEmpty());
}

void TestRecording::holdsNoToken()
{
    const QTemporaryDir folder;
    Recorder recorder(testContent(), Recorder::numbered(folder.filePath("run")));
    TestRoom room({"First"}, TestRoom::Stage::Shop);
    const std::string token = room.player("First").client().claim().token;

    for (const Update &update : room.player("First").updates())
        recorder.take(update);

    QVERIFY(!token.empty());
    QVERIFY(bytesOf(folder.filePath("run")).contains("First"));
    QVERIFY(!bytesOf(folder.filePath("run")).contains(token.c_str()));
}

void TestRecording::twentyMinutesFitInAMegabyte()
{
    // Nobody reaches this goal or runs out of outs, so all twenty minutes are at the plate.
    Content content = testContentWithGoal(1'000'000);
    content.tuning.pool = 30;
    content.tuning.bucket = 99;
    for (const Fact harmless : {Fact::FairOut, Fact::Miss, Fact::Foul})
        content.parks.front().perks.push_back(
            {Trigger::Call, {{harmless}}, Effect::CallNoPitch, 1});
    TestRoom room(content, {.startAt = 2});
    room.step = Millis(33);
    const RecordingSpectator recording(room);
    for (const char *name : {"First", "Second"})
        room.join(name).autoplay({Skill::Average});
    room.advance(std::chrono::minutes(20));

    const Replay replay = loadReplay(recording.path);

    qInfo() << QFileInfo(recording.path).size() << "bytes";
    QCOMPARE(room.phase(), Phase::Batting);
    QVERIFY(std::ranges::count(replay.records, std::size_t(2), &Recorded::index) > 10'000);
    QVERIFY(QFileInfo(recording.path).size() < 1'000'000);
}

void TestRecording::saysOnceThatItCannotWrite()
{
    Recorder recorder(testContent(), [] { return "/dev/full"; });
    const QSignalSpy failed(&recorder, &Recorder::failed);
    TestRoom room({"First"}, TestRoom::Stage::Shop);

    for (const Update &update : room.player("First").updates())
        recorder.take(update);

    QCOMPARE(failed.size(), 1);
    QCOMPARE(failed[0][0].toString(),
             "/dev/full: the replay cannot be saved (No space left on device)");
}

void TestRecording::prunesTheOldestButNoStar()
{
    const QTemporaryDir folder;
    const ReplayLibrary library(folder.path(), 250);
    QStringList paths;
    for (int day = 1; day <= 4; ++day) {
        QFile file(ReplayLibrary(folder.path()).claimNewFile());
        QVERIFY(file.open(QFile::WriteOnly) && file.resize(100));
        file.setFileTime(QDate(2020, 1, day).startOfDay(), QFile::FileModificationTime);
        paths << file.fileName();
    }
    const QString starred = ReplayLibrary::setStarred(paths[0], true);

    const QString next = library.claimNewFile();

    QCOMPARE(library.files(), QStringList({next, paths[3], paths[2], starred}));
}

void TestRecording::twoWindowsClaimDifferentFiles()
{
    const QTemporaryDir folder;

    QVERIFY(ReplayLibrary(folder.path()).claimNewFile()
            != ReplayLibrary(folder.path()).claimNewFile());
}

HRD_SUITE(TestRecording)
#include "TestRecording.moc"

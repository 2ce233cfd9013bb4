#include "app/replay/Frames.h"
#include "app/storage/FileError.h"
#include "tests/harness/Harness.h"
#include "tests/replay/ReplayHelpers.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

using namespace hrd::test;

namespace {

QString verdictOn(const QByteArray &bytes)
{
    try {
        return parseReplay(bytes, "The file").note;
    } catch (const FileError &error) {
        return error.what();
    }
}

struct Printed
{
    int status = 0;
    QList<QJsonObject> lines;
    QString errors;
};

Printed hrdReplay(const QStringList &arguments)
{
    QProcess process;
    process.start(HRD_BIN_DIR "/hrd", QStringList{"replay", "--json"} + arguments);
    process.waitForFinished();
    Printed printed{process.exitCode(), {}, process.readAllStandardError()};
    while (process.canReadLine())
        printed.lines << QJsonDocument::fromJson(process.readLine()).object();
    return printed;
}

/// The header and the first plays: enough of everything, and quick to read many times.
QByteArray sampleOpening()
{
    return bytesOf(samplePath).first(48'000);
}

} // namespace

class TestReplayFiles : public QObject
{
    Q_OBJECT

private slots:
    void theSampleShowsThePlaysThatItsServerLogged();
    void startsFromAnyEvent();
    void wordsTheBagTricksFieldAndDeals();
    void aCutFilePlaysUpToTheCut();
    void aChangedByteIsNeverBelieved();
    void namesWhatIsWrong();
    void theCommandSaysThatAFileIsCut();
    void survivesMutations();
};

// sample.txt came from the server that recorded the sample. Neither is ever made again.
void TestReplayFiles::theSampleShowsThePlaysThatItsServerLogged()
{
    const std::map<QString, QStringList> shown{
        {"PlayFeed", {"batter", "outcome", "distanceFt", "points", "teamScore"}},
        {"RoundEnd", {"inning", "cleared", "teamScore"}},
        {"result", {"won", "inningsCleared", "totalScore"}}};
    const Printed printed = hrdReplay({samplePath});
    QStringList plays;
    for (const QJsonObject &line : printed.lines) {
        const auto kind = shown.find(line["event"].toString());
        if (kind == shown.end())
            continue;
        plays << kind->first;
        for (const QString &key : kind->second)
            plays.last() += ' ' + line[key].toVariant().toString();
    }

    QCOMPARE(printed.status, 0);
    QCOMPARE(plays,
             QString(bytesOf(HRD_SOURCE_DIR "/tests/replay/sample.txt")).trimmed().split('\n'));
}

void TestReplayFiles::startsFromAnyEvent()
{
    const Printed whole = hrdReplay({samplePath});

    const Printed part = hrdReplay({samplePath, "--from", "200"});

    QCOMPARE(part.lines.first(), QJsonObject({{"event", "snapshot"}, {"atSeq", 199}}));
    QCOMPARE(part.lines.mid(1), whole.lines.mid(199));
    QCOMPARE(hrdReplay({samplePath, "--from", "999999"}).status, 2);
}

void TestReplayFiles::wordsTheBagTricksFieldAndDeals()
{
    TestRoom room({"Ann", "Bo"}, TestRoom::Stage::Batting);
    const PlayerId ann = room.player("Ann").id();
    const PlayerId bo = room.player("Bo").id();
    const auto deal = [&](Deal action) {
        return ShopAction{.player = ann,
                          .action = action,
                          .itemId = "glue",
                          .coins = 4,
                          .bat = room.run().player(ann)->bat};
    };
    const std::vector<std::pair<Event, QString>> lines{
        {FieldChange{{.wall = {-70, 42}, .roofFt = 92, .closed = {Lane::Left}, .off = {"glue"}}},
         "Field: wall 70 ft nearer, wall 42 ft higher, roof at 92 ft, left field closed, glue "
         "switched off"},
        {FieldChange(), "Field: as built"},
        {PocketSwap{ann, 1, 1}, "Ann swaps the next ball with the pocket"},
        {TrickThrown{bo, 1, "chalk", ann}, "Bo throws chalk to Ann"},
        {TrickUsed{ann, 1, 2, "chalk"}, "Ann uses chalk"},
        {PlayFeed{.batter = ann, .verdict = Verdict::Miss, .kit = {.lost = {"glass-ball"}}},
         "Ann: strike; loses glass-ball"},
        {PlayFeed{ann, Outcome::NoPitch, Verdict::NoPitch}, "Ann: no pitch"},
        {PlayFeed{
             .batter = ann, .outcome = Outcome::Single, .verdict = Verdict::Walk, .runners = 1},
         "Ann: walk, 1 on base"},
        {PlayFeed{ann, Outcome::Out, Verdict::Robbed}, "Ann: out, robbed at the wall"},
        {deal(Deal::Pick), "Ann picks glue (4 coins left)"},
        {deal(Deal::Reward), "Ann takes the reward glue (4 coins left)"},
        {deal(Deal::Move), "Ann moves glue (4 coins left)"},
        {deal(Deal::Use), "Ann uses glue (4 coins left)"}};
    RecordingSpectator recording(room);
    QStringList expected;
    for (const auto &[event, sentence] : lines) {
        expected << "  " + sentence;
        recording.recorder.take(
            Logged{{room.state().seq + expected.size(), room.state().time, event}});
    }

    QProcess process;
    process.start(HRD_BIN_DIR "/hrd", {"replay", recording.path});
    QVERIFY(process.waitForFinished());

    QCOMPARE(QString(process.readAll()).split('\n', Qt::SkipEmptyParts), expected);
    QCOMPARE(hrdReplay({recording.path}).lines.at(1)["roofFt"], 92);
}

void TestReplayFiles::aCutFilePlaysUpToTheCut()
{
    const QByteArray bytes = sampleOpening();
    const std::vector<Entry> whole = entriesOf(loadReplay(samplePath));
    std::size_t before = 0;
    for (qsizetype size = 0; size < bytes.size(); size += 293) {
        if (verdictOn(bytes.first(size)).startsWith("The file is ")) {
            QCOMPARE(before, 0U);
            continue;
        }
        const Replay replay = parseReplay(bytes.first(size), {});
        const std::vector<Entry> entries = entriesOf(replay);
        QVERIFY(replay.note.startsWith("This replay is cut short in inning"));
        QVERIFY(entries.size() >= std::exchange(before, entries.size()));
        QVERIFY(std::equal(entries.begin(), entries.end(), whole.begin()));
    }
    QVERIFY(before > 20);
}

void TestReplayFiles::aChangedByteIsNeverBelieved()
{
    QRandomGenerator random(1);
    for (int trial = 0; trial < 150; ++trial) {
        QByteArray bytes = sampleOpening();
        const qsizetype at = random.bounded(replayPreambleSize, bytes.size() - 4000);
        bytes[at] = char(bytes[at] ^ random.bounded(1, 256));

        QVERIFY2(verdictOn(bytes).contains(" is damaged"), qPrintable(QString::number(at)));
    }
}

void TestReplayFiles::namesWhatIsWrong()
{
    QByteArray newer = sampleOpening();
    newer[replaySignature.size()] = replayVersion + 1;

    QCOMPARE(verdictOn(newer),
             "The file was recorded by a newer version of the game. Update to play it.");
    QCOMPARE(verdictOn(""), "The file is not a Home Run Derby replay.");
    QCOMPARE(verdictOn("{\"a long enough\": \"text\"}"),
             "The file is not a Home Run Derby replay.");
    QCOMPARE(verdictOn(sampleOpening().first(100)),
             "The file is cut short before its run begins, and cannot be played.");
    QCOMPARE(hrdReplay({HRD_SOURCE_DIR "/tests"}).status, 2);
}

void TestReplayFiles::theCommandSaysThatAFileIsCut()
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("cut.hrdreplay"));
    QVERIFY(file.open(QFile::WriteOnly | QFile::Unbuffered) && file.write(sampleOpening()) > 0);

    const Printed printed = hrdReplay({file.fileName()});

    QCOMPARE(printed.status, 0);
    QCOMPARE(printed.lines.last()["event"], "cut");
    QVERIFY(printed.errors.contains("cut short"));
}

// Passing is not crashing, and not throwing anything but a FileError.
void TestReplayFiles::survivesMutations()
{
    const QByteArray opening = sampleOpening();
    QRandomGenerator random(2);
    for (int trial = 0; trial < 400; ++trial) {
        QByteArray bytes = opening;
        for (int change = random.bounded(1, 4); change > 0; --change) {
            // A small step turns a number into another, where any byte mostly spoils the record.
            char &byte = bytes[random.bounded(bytes.size())];
            byte = char(trial % 2 == 0 ? byte + random.bounded(-2, 3) : random.bounded(256));
        }
        QVERIFY_THROWS_NO_EXCEPTION(LLVMFuzzerTestOneInput(
            reinterpret_cast<const std::uint8_t *>(bytes.constData()), std::size_t(bytes.size())));
    }
}

HRD_SUITE(TestReplayFiles)
#include "TestReplayFiles.moc"

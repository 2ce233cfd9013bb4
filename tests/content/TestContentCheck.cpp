#include "app/storage/ContentLoader.h"
#include "app/storage/ContentValidation.h"
#include "app/storage/FileError.h"
#include "app/storage/PerkValidation.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/content/ContentFolder.h"
#include "tests/content/Mistakes.h"
#include "tests/harness/Harness.h"
#include "tests/support/TeamContent.h"
#include "tests/support/TestContent.h"
#include "tests/support/TestRun.h"

using namespace hrd::test;
using hrd::test::ContentFolder;

/// What the content check refuses, how it words that, and what the hash covers.
class TestContentCheck : public QObject
{
    Q_OBJECT

private slots:
    void theGamesOwnContentIsSound();
    void namesFileFieldAndCause_data();
    void namesFileFieldAndCause();
    void namesTheLineOfBrokenJson();
    void namesAMissingFileOrFolder();
    void needsABossAndARegularPitcher();
    void needsABossForTheEarlierInnings();
    void namesWhatNeedsAFileThatIsLeftOut();
    void namesAFeatThatCanNeverBeEarned();
    void takesAModThatHasNoneOfTheLaterFilesAndKeys();
    void warnsOfAPictureThatIsNotBuiltIn();
    void takesEveryPerkThatTheFirstReleaseTook();
    void takesTwoThousandItemsAndNamesThatLimit();
    void listsEveryMistakeAndLoadingNamesTheFirst();
    void hashIgnoresHowFilesAreSaved_data();
    void hashIgnoresHowFilesAreSaved();
    void hashFollowsEveryFile_data();
    void hashFollowsEveryFile();
};

namespace {

/// The folder's problems, without its path.
QStringList problemsIn(const ContentFolder &folder)
{
    return checkContent(folder.path()).replaceInStrings(folder.path() + '/', "");
}

QByteArray respelt(const QByteArray &bytes, const QString &how)
{
    if (how == "byte-order mark")
        return "\xEF\xBB\xBF" + bytes;
    if (how == "CRLF")
        return QByteArray(bytes).replace("\n", "\r\n");
    if (how == "tabs")
        return QByteArray(bytes).replace("\n  ", "\n\n\t");
    // Qt writes an object's keys in the order of the alphabet, which is not the files' own.
    return QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact);
}

/// Each trigger of the first release, with each effect that it had and each fact that it knew.
std::vector<Perk> releasedPerks(bool ofAnItem)
{
    const auto named = []<typename Enum>(Enum, const QString &word) {
        return Enum(std::find(names<Enum>.begin(), names<Enum>.end(), word) - names<Enum>.begin());
    };
    const QString always =
        QString("inning boss outsLeft runners inheritedRunners strikes ballsLeft "
                "streak turnHomeRuns turnPitches inningHomeRuns "
                "previousBatterHomeRuns teammates coins items progress")
        + (ofAnItem ? " stacks" : "");
    const QString pitched = always + " specialBall breakingBall pitchMph";
    const QString swung =
        pitched + " slap charge aimLow aimHigh perfect sour timingMs pulled pushed centre zigzag";
    const QString landed = swung + " distanceFt hangSeconds clearanceFt target";
    const QString onAPlay =
        QString("points runners balls coins") + (ofAnItem ? " stack resetStacks" : "");
    const std::vector<std::tuple<Trigger, QString, QString>> triggers{
        {Trigger::Turn, "extraOuts bucket", always},
        {Trigger::Pitch, "window zone pitchTime", pitched},
        {Trigger::Swing, "power launchDeg gravity curve curveIn", swung},
        {Trigger::HomeRun, onAPlay + " addFeet addMult timesMult runnerBonus", landed},
        {Trigger::Single, onAPlay, landed},
        {Trigger::Strike, onAPlay, landed},
        {Trigger::Out, onAPlay, landed},
        {Trigger::Pay, "coins", always},
        {Trigger::Shop, "discount freeRerolls offers", always}};

    std::vector<Perk> perks;
    for (const auto &[trigger, effects, facts] : triggers) {
        for (const QString &effect : effects.split(' ')) {
            for (const QString &word : facts.split(' ')) {
                const Fact fact = named(Fact(), word);
                perks.push_back({trigger, {{fact}}, named(Effect(), effect), 1, fact});
            }
        }
    }
    return perks;
}

} // namespace

void TestContentCheck::theGamesOwnContentIsSound()
{
    QCOMPARE(checkContent({}), QStringList());
    QCOMPARE(problemsIn(ContentFolder()), QStringList());
}

void TestContentCheck::namesFileFieldAndCause_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("patch");
    QTest::addColumn<QString>("problem");
    for (const auto &mistakes :
         {mistakesInValues(), mistakesInSense(), mistakesInBuilds(), mistakesInPerks(),
          mistakesInTeamPlay(), mistakesInTheLongGame()}) {
        for (const Mistake &each : mistakes)
            QTest::newRow(each.name) << each.file << each.patch << each.file + ": " + each.problem;
    }
}

void TestContentCheck::namesFileFieldAndCause()
{
    QFETCH(QString, file);
    QFETCH(QByteArray, patch);
    QFETCH(QString, problem);
    const ContentFolder folder;
    folder.patch(file, patch);
    // A challenge's kit would miss a card whose id has changed.
    if (patch.contains(R"("id")"))
        folder.write("challenges.json", "[]");
    const QStringList problems = problemsIn(folder);

    QCOMPARE(problems.value(0).left(problem.size()), problem);
    QCOMPARE(problems.size(), 1);
}

void TestContentCheck::namesTheLineOfBrokenJson()
{
    const ContentFolder folder;
    folder.write("balls.json", "[\n{\"id\": \"a\"}\n{\"id\": \"b\"}\n]");

    QVERIFY(problemsIn(folder).value(0).startsWith(
        "balls.json: line 3, column 1: not JSON (a comma is missing"));
}

void TestContentCheck::namesAMissingFileOrFolder()
{
    const ContentFolder folder;
    QVERIFY(QFile::remove(folder.path() + "/parks.json"));

    QVERIFY(problemsIn(folder).value(0).startsWith("parks.json: cannot be read"));
    QCOMPARE(checkContent(folder.path() + "/mod"),
             QStringList(folder.path() + "/mod: there is no such content folder"));
}

void TestContentCheck::needsABossAndARegularPitcher()
{
    const ContentFolder folder;
    folder.write("pitchers.json", folder.read("pitchers.json")
                                      .replace("\"boss\": true", "\"boss\": false")
                                      .replace("\"finale\": true", "\"finale\": false"));

    QCOMPARE(problemsIn(folder),
             QStringList(
                 "pitchers.json: boss: a run needs a pitcher who is a boss, and one who is not"));
}

void TestContentCheck::needsABossForTheEarlierInnings()
{
    Content content = testContent();
    content.pitchers.back().finale = true;

    QCOMPARE(validateContent(content),
             std::vector<std::string>{
                 "pitchers.json: finale: a run needs a boss who is not kept for the ninth inning"});
}

void TestContentCheck::namesWhatNeedsAFileThatIsLeftOut()
{
    const ContentFolder folder;
    QVERIFY(QFile::remove(folder.path() + "/bagBalls.json"));
    QVERIFY(problemsIn(folder).contains(
        "tricks.json: [mould].use: there is no bag, since bagBalls.json has no balls"));
    QVERIFY(problemsIn(folder).contains(
        "items.json: [gumball-machine].perks[0].card: bagBalls.json has nothing to draw"));

    QVERIFY(QFile::remove(folder.path() + "/tricks.json"));
    QVERIFY(problemsIn(folder).contains(
        "items.json: [magic-hat].perks[0].card: tricks.json has nothing to draw"));
}

void TestContentCheck::namesAFeatThatCanNeverBeEarned()
{
    Content content = teamContent(1000);
    content.works.clear();
    content.dares.clear();
    content.bagBalls.front().feat = content.feats.front().id;
    content.feats.front().deed.with = content.bagBalls.front().id;
    QCOMPARE(validateContent(content),
             (std::vector<std::string>{
                 "feats.json: [hat-trick].with: that ball is locked until this feat is earned",
                 "feats.json: [builder].on: works.json has no works",
                 "feats.json: [daredevil].on: dares.json has no dares"}));
}

void TestContentCheck::takesAModThatHasNoneOfTheLaterFilesAndKeys()
{
    for (const Content &content : {testContent(), buildsContent(300)}) {
        QCOMPARE(validateContent(content), std::vector<std::string>());
        TestRun test(content, std::vector<Entrant>(4), {.daily = true});
        test.clearThrough(standardInnings);
        QCOMPARE(std::tuple(test.run().won(), test.run().pool, test.run().fullBucket),
                 std::tuple(true, 8, 8));
        QVERIFY(test.last<WorksOffer>().works.empty() && !test.player().section);
    }
}

void TestContentCheck::warnsOfAPictureThatIsNotBuiltIn()
{
    QCOMPARE(contentWarnings({}), QStringList());
    const ContentFolder folder;
    for (const char *file : {"families.json", "bagBalls.json", "tricks.json", "works.json"})
        folder.patch(file, R"({"art": "kite"})");

    const QString cause = R"(.art: there is no picture "kite", so a ball is shown)";
    QCOMPARE(problemsIn(folder), QStringList());
    QCOMPARE(contentWarnings(folder.path()).replaceInStrings(folder.path() + '/', ""),
             (QStringList{"families.json: [spray]" + cause, "bagBalls.json: [glass-ball]" + cause,
                          "tricks.json: [mulligan]" + cause, "works.json: [left-porch]" + cause}));
}

void TestContentCheck::takesEveryPerkThatTheFirstReleaseTook()
{
    QStringList refused;
    int perks = 0;
    for (const auto kind : {PerkHolder::Item, PerkHolder::PitchedBall, PerkHolder::Other}) {
        for (Perk perk : releasedPerks(kind == PerkHolder::Item)) {
            for (const Reach reach : {Reach::Self, Reach::Teammates, Reach::Team, Reach::Next}) {
                perk.reach = reach;
                perks += 1;
                for (const KeyMistake &mistake : mistakesIn(perk, {kind}, testContent()))
                    refused.append(QString::fromStdString(mistake.cause));
            }
        }
    }
    refused.removeDuplicates();
    QCOMPARE(refused.join(", "), "");
    QCOMPARE_GT(perks, 10'000);
}

void TestContentCheck::takesTwoThousandItemsAndNamesThatLimit()
{
    const ContentFolder folder;
    QJsonArray items = QJsonDocument::fromJson(folder.read("items.json")).array();
    const auto growTo = [&](qsizetype count) {
        QJsonObject item = items.last().toObject();
        while (items.size() < count) {
            item["id"] = QString("item-%1").arg(items.size());
            items.append(item);
        }
        folder.write("items.json", QJsonDocument(items).toJson());
    };

    growTo(2000);
    QCOMPARE(problemsIn(folder), QStringList());
    growTo(2001);
    QCOMPARE(problemsIn(folder),
             QStringList{"items.json: the list holds 2001 entries, but takes from 1 to 2000"});
}

void TestContentCheck::listsEveryMistakeAndLoadingNamesTheFirst()
{
    const ContentFolder folder;
    folder.patch("tuning.json", "{\"pool\": 0, \"bucket\": 0}");
    folder.patch("items.json", "{\"art\": 1}");

    QCOMPARE(problemsIn(folder).size(), 3);
    QString thrown;
    try {
        std::ignore = loadContent(folder.path());
    } catch (const FileError &error) {
        thrown = error.what();
    }
    QCOMPARE(
        thrown,
        folder.path()
            + "/tuning.json: pool: 0 is not between 1 and 30 (`hrd content check` lists 2 more)");
}

void TestContentCheck::hashIgnoresHowFilesAreSaved_data()
{
    QTest::addColumn<QString>("how");
    for (const char *how : {"byte-order mark", "CRLF", "tabs", "one line, sorted keys"})
        QTest::newRow(how) << how;
}

void TestContentCheck::hashIgnoresHowFilesAreSaved()
{
    QFETCH(QString, how);
    const ContentFolder folder;
    for (const QString &file : folder.files()) {
        const QByteArray bytes = respelt(folder.read(file), how);
        QVERIFY(bytes != folder.read(file));
        folder.write(file, bytes);
    }

    QCOMPARE(contentHash(*loadContent(folder.path())), contentHash(*loadContent()));
}

void TestContentCheck::hashFollowsEveryFile_data()
{
    QTest::addColumn<QString>("file");
    for (const QString &file : ContentFolder().files())
        QTest::newRow(qPrintable(file)) << file;
}

void TestContentCheck::hashFollowsEveryFile()
{
    QFETCH(QString, file);
    const ContentFolder folder;
    folder.patch(file,
                 file == "tuning.json" ? "{\"runnerBonus\": 0.401}" : "{\"name\": \"Other\"}");

    QVERIFY(contentHash(*loadContent(folder.path())) != contentHash(*loadContent()));
}

HRD_SUITE(TestContentCheck)
#include "TestContentCheck.moc"

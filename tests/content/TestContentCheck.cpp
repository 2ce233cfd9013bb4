#include "app/storage/ContentLoader.h"
#include "app/storage/FileError.h"
#include "tests/content/ContentFolder.h"
#include "tests/content/Mistakes.h"
#include "tests/harness/Harness.h"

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
    for (const auto &mistakes : {mistakesInValues(), mistakesInSense()}) {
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
    folder.write("pitchers.json",
                 folder.read("pitchers.json").replace("\"boss\": true", "\"boss\": false"));

    QCOMPARE(problemsIn(folder),
             QStringList(
                 "pitchers.json: boss: a run needs a pitcher who is a boss, and one who is not"));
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

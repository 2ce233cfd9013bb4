#include "app/storage/ContentLoader.h"
#include "net/codec/Json.h"
#include "tests/content/ContentFolder.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

class TestJsonSyntax : public QObject
{
    Q_OBJECT

private slots:
    void aMistakeIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char *name, const QByteArray &text, const char *problem) {
            QTest::newRow(name) << text << problem;
        };
        row("comma in a list", "[1,\n 2,\n]", "line 2, column 3: not JSON (a trailing comma");
        row("comma in an object", "{\"é\": 1, }", "line 1, column 8: not JSON (a trailing comma");
        row("comment", "[\n  // one\n  1]", "line 2, column 3: not JSON (JSON has no comments");
        row("block comment", "[1 /* one */]", "line 1, column 4: not JSON (JSON has no comments");
        row("no comma between keys", "{\"a\": 1\n \"b\": 2}",
            "line 2, column 2: not JSON (a comma is missing");
        row("no comma between objects", "[{}\r\n{}]",
            "line 2, column 1: not JSON (a comma is missing");
        row("curly quotes", "{“a”: 1}", "line 1, column 2: not JSON (text goes in straight");
        row("cut", "[1, 2", "line 1, column 6: not JSON (the file ends too soon");
        row("empty", "", "line 1, column 1: not JSON (the file ends too soon");
        row("UTF-16", QByteArray("\xFF\xFE[\0]\0", 6),
            "line 1, column 1: not JSON (it is saved as UTF-16");
        row("Latin-1", "[\"Zo\xEB\"]", "line 1, column 6: not JSON (this text is not UTF-8");
        row("wrong bracket", "[1}", "line 1, column 3: not JSON (unexpected '}'; expected ']'");
        row("deep", QByteArray(100'000, '['), "its lists and objects are more than 32 deep");
    }

    void aMistakeIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, problem);
        const ParsedJson parsed = parseJson(text.toStdString());
        QVERIFY(!parsed.value);
        QCOMPARE(QString::fromStdString(parsed.problem).left(problem.size()), problem);
    }

    void whatTheFirstReleaseLoadedStillLoadsAndIsNamed()
    {
        const ContentFolder folder;
        QCOMPARE(contentWarnings(folder.path()), QStringList());
        folder.append("items.json", "{\"id\": \"a\", \"id\": \"b\", \"name\": \"B\", \"text\": "
                                    "\"A\ttab\", \"art\": \"nothing\","
                                    " \"rarity\": \"rare\", \"colour\": \"#FFFFFF\"}");
        QCOMPARE(loadContent(folder.path())->items.back().id, "b");
        QCOMPARE(loadContent(folder.path())->items.back().text, "A\ttab");
        QVERIFY(contentWarnings(folder.path()).at(0).contains("not JSON"));

        folder.write("items.json", folder.read("items.json").replace("A\ttab", "Plain"));
        const QString index = QString::number(loadContent(folder.path())->items.size() - 1);
        QCOMPARE(contentWarnings(folder.path()).replaceInStrings(folder.path() + '/', ""),
                 QStringList(
                     {"items.json: [" + index + "].id: this key stands twice, and the last counts",
                      "items.json: [b].art: there is no picture \"nothing\", so a ball is shown"}));
    }
};

HRD_SUITE(TestJsonSyntax)
#include "TestJsonSyntax.moc"

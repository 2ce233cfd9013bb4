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
        row("comma in a list", "[1,\n 2,\n]", "line 2, column 3: a trailing comma");
        row("comma in an object", "{\"é\": 1, }", "line 1, column 8: a trailing comma");
        row("comment", "[\n  // one\n  1]", "line 2, column 3: JSON has no comments");
        row("block comment", "[1 /* one */]", "line 1, column 4: JSON has no comments");
        row("no comma between keys", "{\"a\": 1\n \"b\": 2}",
            "line 2, column 2: a comma is missing");
        row("no comma between objects", "[{}\r\n{}]", "line 2, column 1: a comma is missing");
        row("curly quotes", "{“a”: 1}", "line 1, column 2: text goes in straight");
        row("cut", "[1, 2", "line 1, column 6: the file ends too soon");
        row("empty", "", "line 1, column 1: the file ends too soon");
        row("UTF-16", QByteArray("\xFF\xFE[\0]\0", 6), "line 1, column 1: it is saved as UTF-16");
        row("Latin-1", "[\"Zo\xEB\"]", "line 1, column 6: this text is not UTF-8");
        row("wrong bracket", "[1}", "line 1, column 3: unexpected '}'; expected ']'");
        row("deep", QByteArray(100'000, '['),
            "line 0, column 0: its lists and objects are more than 32 deep");
    }

    void aMistakeIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, problem);
        const ParsedJson parsed = parseJson(text.toStdString());
        QVERIFY(!parsed.value);
        const auto &[line, column, cause] = parsed.error;
        const QString found =
            QString("line %1, column %2: %3").arg(line).arg(column).arg(cause.c_str());
        QCOMPARE(found.left(problem.size()), problem);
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

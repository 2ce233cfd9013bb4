#include "app/storage/JsonFile.h"
#include "tests/content/ContentFolder.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

using namespace hrd::test;

/// The real program reads large content and saves, under a cap on memory and processor time.
class TestFileLimits : public QObject
{
    Q_OBJECT

    static QStringList capped() { return {"prlimit", "--as=1000000000", "--cpu=50"}; }

    static void write(const QString &path, const QByteArray &bytes, qint64 paddedTo = 0)
    {
        QFile file(path);
        QVERIFY(file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size());
        QVERIFY(paddedTo == 0 || file.resize(paddedTo));
    }

    static void expectRefusal(const QStringList &arguments, const QString &cause)
    {
        HrdProcess process(arguments, capped());
        QCOMPARE(process.exitStatus(), 2);
        QVERIFY2(process.errors().contains(cause), qPrintable(process.errors().left(300)));
    }

private slots:
    void tenTimesTheItemsLoadAndPlay()
    {
        const ContentFolder folder;
        const QJsonArray shipped = QJsonDocument::fromJson(folder.read("items.json")).array();
        QJsonArray items = shipped;
        for (int number = 0; items.size() < 10 * shipped.size(); ++number) {
            QJsonObject item = shipped[number % shipped.size()].toObject();
            item["id"] = QString("copy-%1").arg(number);
            items.append(item);
        }
        folder.write("items.json", QJsonDocument(items).toJson());
        QCOMPARE(HrdProcess({"simulate", "--runs", "2", "--unlocked", "--content", folder.path()},
                            capped())
                     .exitStatus(),
                 0);
    }

    void aProfileOfTenTimesTheUsualSizeOpens()
    {
        const QTemporaryDir folder;
        QJsonArray unlocks;
        for (int number = 0; number < 10'000; ++number)
            unlocks.append(QString("unlock-%1").arg(number));
        write(folder.filePath("profile.json"),
              QJsonDocument(
                  QJsonObject{{"formatVersion", 1}, {"metaPoints", 5}, {"unlocks", unlocks}})
                  .toJson());
        HrdProcess process({"profile", "--data-dir", folder.path()}, capped());
        QCOMPARE(process.exitStatus(), 0);
        QCOMPARE(process.lines().at(0)["unlocks"].toArray().size(), unlocks.size());
    }

    void theWorstFileWithinTheLimitIsJudged()
    {
        const ContentFolder folder;
        folder.write("items.json",
                     '[' + QByteArray("{},").repeated(maxJsonFileBytes / 3 - 2) + "{}]");
        expectRefusal({"content", "check", folder.path()}, "entries, but takes from");
    }

    void aFilePastTheLimitIsRefusedUnread()
    {
        const ContentFolder folder;
        for (const char *name : {"/items.json", "/profile.json"})
            write(folder.path() + name, "[", 96'000'000);
        expectRefusal({"content", "check", folder.path()}, "larger than the limit of 16 MiB");
        expectRefusal({"profile", "--data-dir", folder.path()}, "larger than the limit of 16 MiB");
    }

    void aDeviceThatNeverEndsIsRefused()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::link("/dev/zero", folder.filePath("profile.json")));
        expectRefusal({"profile", "--data-dir", folder.path()}, "not an ordinary file");
    }
};

HRD_SUITE(TestFileLimits)
#include "TestFileLimits.moc"

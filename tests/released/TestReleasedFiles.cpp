#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/released/Superset.h"

#include <QDir>
#include <QJsonDocument>

using namespace hrd::test;

/// Each folder here is named after a released commit. It holds files that this release wrote or
/// shipped, and the lines that it printed for them. They are never edited.
class TestReleasedFiles : public QObject
{
    Q_OBJECT

    static QFileInfoList releases()
    {
        return QDir(HRD_SOURCE_DIR "/tests/released")
            .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

    static void addReleases()
    {
        QTest::addColumn<QFileInfo>("release");
        for (const QFileInfo &release : releases())
            QTest::newRow(qPrintable(release.fileName())) << release;
    }

    static void compareLines(HrdProcess &process, const QString &expectedPath)
    {
        QFile file(expectedPath);
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArrayList expected = file.readAll().trimmed().split('\n');

        QCOMPARE(process.exitStatus(), 0);
        const QList<QJsonObject> lines = process.lines();
        QCOMPARE(lines.size(), expected.size());
        for (qsizetype index = 0; index < lines.size(); ++index) {
            const QJsonObject line = QJsonDocument::fromJson(expected.at(index)).object();
            QVERIFY2(!line.isEmpty() && holdsAllOf(lines.at(index), line), expected.at(index));
        }
    }

private slots:
    void aReplayPrintsItsReleasedLinesAndStateHash_data()
    {
        QTest::addColumn<QString>("replay");
        for (const QFileInfo &release : releases()) {
            for (const QFileInfo &file :
                 QDir(release.filePath() + "/replays").entryInfoList({"*.hrdreplay"}))
                QTest::newRow(qPrintable(release.fileName() + '/' + file.fileName()))
                    << file.filePath();
        }
    }

    void aReplayPrintsItsReleasedLinesAndStateHash()
    {
        QFETCH(QString, replay);
        HrdProcess process({"replay", replay});
        compareLines(process, QString(replay).replace(".hrdreplay", ".jsonl"));
    }

    void theProfilePrintsItsReleasedLine_data() { addReleases(); }

    void theProfilePrintsItsReleasedLine()
    {
        QFETCH(QFileInfo, release);
        HrdProcess process({"profile", "--data-dir",
                            HRD_SOURCE_DIR "/tests/storage/samples/" + release.fileName()});
        compareLines(process, release.filePath() + "/profile.jsonl");
    }

    void theContentFolderPlaysAsAMod_data() { addReleases(); }

    void theContentFolderPlaysAsAMod()
    {
        QFETCH(QFileInfo, release);
        const QString mod = release.filePath() + "/content";
        QCOMPARE(HrdProcess({"content", "check", mod}).exitStatus(), 0);

        HrdProcess server({"serve", "--content", mod, "--port", "0", "--start-at", "1", "--once",
                           "--time-scale", "300"});
        HrdProcess bot({"bot", server.invite(), "--content", mod});
        QCOMPARE(bot.exitStatus(), 0);
        QCOMPARE(bot.await("result")["stateHash"], server.await("result")["stateHash"]);
    }
};

HRD_SUITE(TestReleasedFiles)
#include "TestReleasedFiles.moc"

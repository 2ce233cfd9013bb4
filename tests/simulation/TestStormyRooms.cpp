#include "tests/harness/Harness.h"
#include "tests/simulation/StormyRoom.h"

using namespace hrd::test;

class TestStormyRooms : public QObject
{
    Q_OBJECT

private slots:
    /// HRD_SEEDS=FIRST-LAST plays others.
    void everyPromiseHolds()
    {
        const QStringList range = qEnvironmentVariable("HRD_SEEDS", "1-400").split('-');
        const Seed first = range.first().toUInt();
        const Seed last = range.last().toUInt();
        StormyRoom::Story total;
        int finished = 0;
        QStringList failures;
        for (Seed seed = first; seed <= last && failures.size() < 10; ++seed) {
            try {
                const StormyRoom::Story story = StormyRoom(seed).play();
                finished += int(story.finished);
                total.paid += story.paid;
                total.reconnects += story.reconnects;
                total.lateJoins += story.lateJoins;
                total.resumes += story.resumes;
            } catch (const std::exception &error) {
                failures.append(
                    QString("HRD_SEEDS=%1 breaks the promise that %2").arg(seed).arg(error.what()));
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
        qInfo("%d runs reached their end and paid %d players, through %d reconnects, %d late joins "
              "and %d resumes",
              finished, total.paid, total.reconnects, total.lateJoins, total.resumes);
        // A storm in which nothing happens would prove nothing.
        if (last - first >= 100)
            QVERIFY(finished > int(last - first) / 2 && total.paid > finished
                    && total.reconnects > finished && total.lateJoins > 0 && total.resumes > 0);
    }
};

HRD_SUITE(TestStormyRooms)
#include "TestStormyRooms.moc"

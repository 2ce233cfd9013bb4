#include "tests/harness/Harness.h"
#include "tests/simulation/RoomSimulation.h"

using namespace hrd::test;

class TestRoomSimulation : public QObject
{
    Q_OBJECT

private slots:
    /// HRD_SEEDS=FIRST-LAST plays others.
    void everyPromiseHolds()
    {
        const QStringList range = qEnvironmentVariable("HRD_SEEDS", "1-400").split('-');
        const Seed first = range.first().toUInt();
        const Seed last = range.last().toUInt();
        RoomSimulation::Counts total;
        int finished = 0;
        QStringList failures;
        for (Seed seed = first; seed <= last && failures.size() < 10; ++seed) {
            try {
                const RoomSimulation::Counts counts = RoomSimulation(seed).play();
                finished += int(counts.finished);
                total.paid += counts.paid;
                total.reconnects += counts.reconnects;
                total.lateJoins += counts.lateJoins;
                total.resumes += counts.resumes;
                total.paidLater += counts.paidLater;
            } catch (const std::exception &error) {
                failures.append(
                    QString("HRD_SEEDS=%1 breaks the promise that %2").arg(seed).arg(error.what()));
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
        qInfo("%d runs reached their end and paid %d players (%d of them on coming back), through "
              "%d reconnects, %d late joins "
              "and %d resumes",
              finished, total.paid, total.paidLater, total.reconnects, total.lateJoins,
              total.resumes);
        // A simulation in which nothing happens would prove nothing.
        if (last - first >= 100)
            QVERIFY(finished > int(last - first) / 2 && total.paid > finished
                    && total.reconnects > finished && total.lateJoins > 0 && total.resumes > 0
                    && total.paidLater > finished / 10);
    }
};

HRD_SUITE(TestRoomSimulation)
#include "TestRoomSimulation.moc"

#include "tests/harness/Harness.h"
#include "tests/moving/HostLossSimulation.h"

using namespace hrd::test;

class TestHostLossSimulation : public QObject
{
    Q_OBJECT

private slots:
    /// HRD_SEEDS=FIRST-LAST plays others.
    void everyPromiseHolds()
    {
        const QStringList range = qEnvironmentVariable("HRD_SEEDS", "1-1000").split('-');
        const Seed first = range.first().toUInt();
        const Seed last = range.last().toUInt();
        HostLossSimulation::Counts total;
        QStringList failures;
        for (Seed seed = first; seed <= last && failures.size() < 20; ++seed) {
            try {
                total += HostLossSimulation(seed).play();
            } catch (const std::exception &error) {
                failures.append(
                    QString("HRD_SEEDS=%1 breaks the promise that %2").arg(seed).arg(error.what()));
            }
        }
        qInfo("%d moves, %d rooms with two hosts for a time, %d left with none; seats found their "
              "last play at a new host %d times, and %d that had been cut off did not; %d payouts",
              total.moves, total.splits, total.leftWithoutHost, total.playsKept,
              total.playsLostToACut, total.paid);
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));

        // A simulation in which nothing happens would prove nothing.
        if (const int seeds = int(last - first); seeds >= 100)
            QVERIFY(total.moves > seeds / 2 && total.splits > seeds / 20
                    && total.playsKept > seeds / 4 && total.paid > seeds
                    && total.leftWithoutHost < seeds / 4);
    }
};

HRD_SUITE(TestHostLossSimulation)
#include "TestHostLossSimulation.moc"

#include "tests/harness/Harness.h"
#include "tests/moving/HostLossSimulation.h"

using namespace hrd::test;

class TestHostLossSimulation : public QObject
{
    Q_OBJECT

private slots:
    /// Each of these meets a rare order of events that once broke a promise.
    void rareSeedsHold()
    {
        for (const Seed seed : {2047U, 2186U, 4206U, 4969U, 6693U, 8534U, 13266U, 23565U, 39606U,
                                53958U, 54407U, 100877U, 159573U, 196725U})
            QVERIFY_THROWS_NO_EXCEPTION((void)HostLossSimulation(seed, false).play());
    }

    /// HRD_SEEDS=FIRST-LAST plays others. A single seed is traced.
    void everyPromiseHolds()
    {
        const QStringList range = qEnvironmentVariable("HRD_SEEDS", "1-1000").split('-');
        const Seed first = range.first().toUInt();
        const Seed last = range.last().toUInt();
        HostLossSimulation::Counts total;
        int failures = 0;
        for (Seed seed = first; seed <= last && failures < 20; ++seed) {
            try {
                total += HostLossSimulation(seed, first == last).play();
            } catch (const std::exception &error) {
                qWarning("HRD_SEEDS=%llu breaks the promise that %s", qulonglong(seed),
                         error.what());
                ++failures;
            }
        }
        qInfo("%d moves, %d rooms with two hosts for a time, %d left with none; seats found their "
              "last play at a new host %d times, and %d that had been cut off did not; %d payouts",
              total.moves, total.splits, total.leftWithoutHost, total.playsKept,
              total.playsLostToACut, total.paid);
        QCOMPARE(failures, 0);

        // A simulation in which nothing happens would prove nothing.
        if (const int seeds = int(last - first); seeds >= 100)
            QVERIFY(total.moves > seeds / 2 && total.splits > seeds / 20
                    && total.playsKept > seeds / 4 && total.paid > seeds
                    && total.leftWithoutHost < seeds / 4);
    }
};

HRD_SUITE(TestHostLossSimulation)
#include "TestHostLossSimulation.moc"

#include "tests/harness/Harness.h"
#include "tests/simulation/RoomSimulation.h"

using namespace hrd::test;

/// HRD_SEEDS=FIRST-LAST plays other seeds.
class TestRoomSimulation : public QObject
{
    Q_OBJECT

    struct Total : RoomSimulation::Counts
    {
        int runs = 0;
        QStringList failures;
    };

    /// Plays the first seed, and then every `step`th.
    static Total playSeeds(RoomSimulation::Counts (RoomSimulation::*play)(), Seed step)
    {
        const QStringList range = qEnvironmentVariable("HRD_SEEDS", "1-400").split('-');
        Total total;
        for (Seed seed = range.first().toUInt();
             seed <= range.last().toUInt() && total.failures.size() < 10; seed += step) {
            try {
                total.runs += 1;
                total += (RoomSimulation(seed).*play)();
            } catch (const std::exception &error) {
                total.failures.append(
                    QString("HRD_SEEDS=%1 breaks the promise that %2").arg(seed).arg(error.what()));
            }
        }
        qInfo(
            "%d swaps, %d tricks (%d of them thrown), %d changes of the field, %d picks, rewards, "
            "moves and tricks in the shop; %d pitches ahead of the server",
            total.swaps, total.tricks, total.thrownTricks, total.fieldChanges, total.newDeals,
            total.pitchesAhead);
        qInfo("%d catches, %d encores, %d swaps of items, %d works, %d dares, %d runs into extra "
              "innings",
              total.catches, total.encores, total.itemSwaps, total.works, total.dares,
              total.extraInnings);
        return total;
    }

    static bool hasEveryMove(const Total &total)
    {
        return std::min({total.swaps, total.tricks, 4 * total.thrownTricks, total.fieldChanges,
                         total.newDeals, total.pitchesAhead})
                   > total.runs
               && std::min(
                      {total.catches, total.encores, total.itemSwaps, total.works, total.dares})
                      > total.runs / 20;
    }

private slots:
    void everyPromiseHolds()
    {
        const Total total = playSeeds(&RoomSimulation::play, 1);
        QVERIFY2(total.failures.isEmpty(), qPrintable(total.failures.join('\n')));
        qInfo("%d runs reached their end and paid %d players (%d of them on coming back), through "
              "%d reconnects, %d late joins and %d resumes",
              total.finished, total.paid, total.paidLater, total.reconnects, total.lateJoins,
              total.resumes);
        // A simulation in which nothing happens would prove nothing.
        if (total.runs > 100)
            QVERIFY(total.finished > total.runs / 2 && total.paid > total.finished
                    && total.reconnects > total.finished && total.lateJoins > 0 && total.resumes > 0
                    && total.paidLater > total.finished / 10 && total.extraInnings > total.runs / 20
                    && hasEveryMove(total));
    }

    void onSlowLinksTheBatterNeverWaitsAndIsNeverCorrected()
    {
        const Total total = playSeeds(&RoomSimulation::playOnSlowLinks, 8);
        QVERIFY2(total.failures.isEmpty(), qPrintable(total.failures.join('\n')));
        QCOMPARE(total.finished, total.runs);
        if (total.runs > 20)
            QVERIFY(hasEveryMove(total));
    }
};

HRD_SUITE(TestRoomSimulation)
#include "TestRoomSimulation.moc"

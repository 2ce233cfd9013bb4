#include "app/coach/LagEstimate.h"
#include "game/core/Random.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

namespace {

constexpr Metronome sixteenBeats{Millis(750), 16};

std::vector<Millis> tapsAt(int lagMs, double sigmaMs, Random &random)
{
    std::vector<Millis> presses;
    for (int beat = 0; beat < sixteenBeats.beats; ++beat)
        presses.push_back(beat * sixteenBeats.period
                          + Millis(lagMs + std::lround(random.normal(sigmaMs))));
    return presses;
}

void addStrays(std::vector<Millis> &presses, int count, Random &random)
{
    for (int stray = 0; stray < count; ++stray)
        presses.emplace_back(random.below(int((sixteenBeats.beats * sixteenBeats.period).count())));
}

} // namespace

/// Estimating a player's lag from their presses.
class TestLagEstimate : public QObject
{
    Q_OBJECT

private slots:
    void findsASteadyLagExactly()
    {
        Random random(1);
        for (const int lagMs : {-100, -1, 0, 45, 250})
            QVERIFY(estimateLag(sixteenBeats, tapsAt(lagMs, 0, random))
                    == LagEstimate({Millis(lagMs), Millis(0), 16}));
    }

    void aBouncingButtonCountsOnceForEachBeat()
    {
        Random random(1);
        std::vector<Millis> presses = tapsAt(60, 0, random);
        for (std::size_t beat = 0; beat < 6; ++beat)
            presses.push_back(presses[beat] + Millis(70));

        QVERIFY(estimateLag(sixteenBeats, presses) == LagEstimate({Millis(60), Millis(0), 16}));
    }

    void straysAndMissedBeatsDoNotPullTheAnswer()
    {
        constexpr int runs = 400;
        double totalErrorMs = 0;
        for (int seed = 0; seed < runs; ++seed) {
            Random random(seed);
            const int lagMs = random.below(300) - 80;
            std::vector<Millis> presses = tapsAt(lagMs, 25, random);
            for (int missed = 0; missed < 3; ++missed)
                presses.erase(presses.begin() + random.below(int(presses.size())));
            addStrays(presses, 5, random);

            const std::optional<LagEstimate> estimate = estimateLag(sixteenBeats, presses);

            QVERIFY2(estimate, qPrintable(QString::number(seed)));
            const auto errorMs = std::abs(estimate->lag.count() - lagMs);
            QCOMPARE_LE(errorMs, 35);
            totalErrorMs += double(errorMs);
        }
        // The median of 13 such taps is off by 7 ms on average with no strays at all.
        QCOMPARE_LT(totalErrorMs / runs, 9);
    }

    void pressesAtRandomAlmostNeverGiveAnAnswer()
    {
        int answers = 0;
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            std::vector<Millis> presses;
            addStrays(presses, 8 + seed % 60, random);
            answers += estimateLag(sixteenBeats, presses) ? 1 : 0;
        }
        QCOMPARE_LE(answers, 5);
    }

    void tooFewPressesGiveNoAnswer()
    {
        Random random(1);
        std::vector<Millis> presses = tapsAt(40, 0, random);
        presses.resize(10);
        QVERIFY(estimateLag(sixteenBeats, presses));
        presses.pop_back();
        QVERIFY(!estimateLag(sixteenBeats, presses));
        QVERIFY(!estimateLag(sixteenBeats, {}));
    }
};

HRD_SUITE(TestLagEstimate)
#include "TestLagEstimate.moc"

#include "app/storage/ContentLoader.h"
#include "game/bots/TrialStats.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// A quick, seeded version of who wins in docs/balance.md.
class TestBalance : public QObject
{
    Q_OBJECT

private slots:
    void aTeamOfTwoWinsItsShare_data();
    void aTeamOfTwoWinsItsShare();

private:
    const Content m_content = *loadContent();
};

void TestBalance::aTeamOfTwoWinsItsShare_data()
{
    QTest::addColumn<Difficulty>("difficulty");
    QTest::addColumn<Skill>("skill");
    QTest::addColumn<int>("runs");
    QTest::addColumn<double>("least");
    QTest::addColumn<double>("most");
    // A band with two sides needs more runs, to keep its edges out of the noise.
    QTest::newRow("Rookie, novice") << Difficulty::Rookie << Skill::Novice << 200 << 0.25 << 0.5;
    QTest::newRow("Rookie, average") << Difficulty::Rookie << Skill::Average << 60 << 0.8 << 1.0;
    QTest::newRow("Rookie, expert") << Difficulty::Rookie << Skill::Expert << 60 << 0.9 << 1.0;
    QTest::newRow("Pro, novice") << Difficulty::Pro << Skill::Novice << 100 << 0.0 << 0.15;
    QTest::newRow("Pro, average") << Difficulty::Pro << Skill::Average << 300 << 0.3 << 0.5;
    QTest::newRow("Pro, expert") << Difficulty::Pro << Skill::Expert << 60 << 0.85 << 1.0;
    QTest::newRow("Legend, novice") << Difficulty::Legend << Skill::Novice << 200 << 0.0 << 0.02;
    QTest::newRow("Legend, average") << Difficulty::Legend << Skill::Average << 100 << 0.0 << 0.1;
    QTest::newRow("Legend, expert") << Difficulty::Legend << Skill::Expert << 200 << 0.25 << 0.5;
}

void TestBalance::aTeamOfTwoWinsItsShare()
{
    QFETCH(Difficulty, difficulty);
    QFETCH(Skill, skill);
    QFETCH(int, runs);
    QFETCH(double, least);
    QFETCH(double, most);

    const TrialStats found =
        simulate(m_content, {.team = {{skill}, {skill}}, .difficulty = difficulty, .runs = runs});

    QCOMPARE_GE(found.winRate, least);
    QCOMPARE_LE(found.winRate, most);
    QCOMPARE_LT(found.medianTurnSeconds.value(), 45.0);
    // Teams that are meant to lose may have no won run to time. Every other team must have one.
    if (least > 0 || found.winRate > 0) {
        QVERIFY(found.medianWonRunMinutes);
        QCOMPARE_GE(*found.medianWonRunMinutes, 12.0);
        QCOMPARE_LE(*found.medianWonRunMinutes, 35.0);
    }
    if (difficulty == Difficulty::Pro && skill == Skill::Average) {
        QCOMPARE_LE(found.mostHeldShare, 0.25);
        QCOMPARE_GE(found.explosiveShare, 0.05);
    }
    QVERIFY(difficulty != Difficulty::Rookie || found.cleared.front() >= 0.95);
}

HRD_SUITE(TestBalance)
#include "TestBalance.moc"

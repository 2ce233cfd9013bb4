#include "game/bots/BotSwing.h"
#include "game/bots/Carry.h"
#include "game/core/Random.h"
#include "game/physics/Field.h"
#include "tests/bots/BotRig.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// How a bot plans and times its swings.
class TestBotSwing : public QObject
{
    Q_OBJECT

private slots:
    void errsAsStated_data();
    void errsAsStated();
    void playsToItsBuild();
    void goesForTheTargetWhenPaidToHitIt();
    void slapsUntilTheBasesAreFullButNotWithTheLastBall();
    void guessesAFlyBallWithinSevenPercent();

private:
    [[nodiscard]] Approach approachWith(const std::vector<std::string> &ids,
                                        Skill skill = Skill::Average) const
    {
        const RunState run = runHolding(m_content, ids);
        return chooseApproach(m_content, run, run.players.front(), {skill});
    }

    const Content m_content = *loadContent();
};

void TestBotSwing::errsAsStated_data()
{
    QTest::addColumn<Skill>("skill");
    QTest::addColumn<int>("inning");
    QTest::addColumn<double>("timingMs");
    QTest::addColumn<double>("placeInBats");
    QTest::addColumn<double>("chargeMs");
    QTest::newRow("novice") << Skill::Novice << 1 << 50.0 << 0.2 << 150.0;
    QTest::newRow("average") << Skill::Average << 1 << 30.0 << 0.12 << 90.0;
    QTest::newRow("expert") << Skill::Expert << 1 << 15.0 << 0.06 << 45.0;
    QTest::newRow("average, in the eighth") << Skill::Average << 8 << 34.2 << 0.1368 << 102.6;
    QTest::newRow("average, against the last boss")
        << Skill::Average << 9 << 38.28 << 0.1531 << 114.8;
}

void TestBotSwing::errsAsStated()
{
    QFETCH(Skill, skill);
    QFETCH(int, inning);
    RunState run = runHolding(m_content, {});
    run.inning = inning;
    const Pitch pitch{.travel = Millis(800)};

    constexpr Seed swings = 20'000;
    glm::dvec3 squares{};
    for (Seed seed = 0; seed < swings; ++seed) {
        const SwingPlan plan = planSwing(m_content, run, pitch, {skill, seed}, {});
        const glm::dvec3 error(double((plan.at - idealSwingAt(pitch)).count()),
                               plan.position * positionReachFt / batLengthFt,
                               double(plan.held.count() - 950));
        squares += error * error / double(swings);
    }

    QFETCH(double, timingMs);
    QFETCH(double, placeInBats);
    QFETCH(double, chargeMs);
    QVERIFY(std::abs(std::sqrt(squares.x) / timingMs - 1) < 0.025);
    QVERIFY(std::abs(std::sqrt(squares.y) / placeInBats - 1) < 0.025);
    QVERIFY(std::abs(std::sqrt(squares.z) / chargeMs - 1) < 0.025);
}

void TestBotSwing::playsToItsBuild()
{
    QCOMPARE(approachWith({}), Approach());
    QVERIFY(approachWith({"pull-hook"}).pushDeg < -5);
    QVERIFY(approachWith({"weather-vane"}).pushDeg > 5);
    QCOMPARE(approachWith({"moon-boots"}).aim, Aim::High);
    QCOMPARE(approachWith({"laser-pointer"}).aim, Aim::Low);
    QCOMPARE(approachWith({"peanuts"}).runners, 3);
}

void TestBotSwing::goesForTheTargetWhenPaidToHitIt()
{
    const Approach approach = approachWith({"dartboard"}, Skill::Expert);

    const Park &park = m_content.parks.front();
    const double landsAt = bearingOf(fly({108, 27, approach.pushDeg}, park.air).path.back());
    QVERIFY(std::ranges::any_of(park.targets, [&](const Target &target) {
        return 2 * std::abs(target.bearingDeg - landsAt) < target.widthDeg;
    }));
}

void TestBotSwing::slapsUntilTheBasesAreFullButNotWithTheLastBall()
{
    RunState run = runHolding(m_content, {"peanuts"});
    run.turn = Turn{.start = {.batter = PlayerId(0), .lineup = {PlayerId(0)}}};
    const auto slapsWith = [&](int runners, int bucket) {
        run.runners = runners;
        run.bucket = bucket;
        return planSwing(m_content, run, {}, {}).slap;
    };

    QVERIFY(slapsWith(0, 7));
    QVERIFY(slapsWith(2, 2));
    QVERIFY(!slapsWith(3, 4));
    QVERIFY(!slapsWith(2, 1));
}

void TestBotSwing::guessesAFlyBallWithinSevenPercent()
{
    Random random(4);
    for (const Park &park : m_content.parks) {
        for (int ball = 0; ball < 200; ++ball) {
            const Launch launch{
                random.between(98, 120), random.between(22, 35), random.between(-20, 20),
                random.chance(0.5) ? Side::Right : Side::Left, random.between(0.75, 1.1)};
            const double realFt = distanceOf(fly(launch, park.air).path.back());
            const double guessFt = CarryEstimator(park.air).of(launch).distanceFt;
            QVERIFY2(
                std::abs(guessFt / realFt - 1) < 0.07,
                qPrintable(
                    QString("%1 ft for %2 in %3").arg(guessFt).arg(realFt).arg(park.id.c_str())));
        }
    }
}

HRD_SUITE(TestBotSwing)
#include "TestBotSwing.moc"

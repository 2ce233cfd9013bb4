#include "game/bots/BotBatter.h"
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
    void savesASpecialBallForACharge();
    void heedsABoss();
    void keepsATrickUntilItIsNeeded();
    void guessesAFlyBallWithinFourPercent();

private:
    /// Whether 15 or more of 25 bots choose such an approach. Each judges by its own few stored
    /// swings, so some misjudge.
    [[nodiscard]] bool mostChoose(const std::vector<std::string> &ids, auto isRight,
                                  Skill skill = Skill::Average) const
    {
        const RunState run = runHolding(m_content, ids);
        int right = 0;
        for (Seed seed = 0; seed < 25; ++seed)
            right += int(isRight(
                chooseApproach(m_content, run, run.players.front(), {skill, seed}).approach));
        return right >= 15;
    }

    /// A run between two pitches of the first player.
    [[nodiscard]] RunState atThePlate(const std::vector<std::string> &ids) const
    {
        RunState run = runHolding(m_content, ids);
        run.phase = Phase::Batting;
        run.pool = run.outsLeft = 8;
        run.bucket = 7;
        run.turn = Turn{.start = {.batter = PlayerId(0), .lineup = {PlayerId(0)}}, .begun = true};
        return run;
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
        const SwingPlan plan = BotBatter(m_content, {skill, seed}).planSwing(run, pitch);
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
    QVERIFY(mostChoose({}, [](const Approach &each) { return each == Approach(); }));
    QVERIFY(mostChoose({"pull-hook"}, [](const Approach &each) { return each.pushDeg < -5; }));
    QVERIFY(mostChoose({"weather-vane"}, [](const Approach &each) { return each.pushDeg > 5; }));
    QVERIFY(mostChoose({"moon-boots"}, [](const Approach &each) { return each.aim == Aim::High; }));
    QVERIFY(
        mostChoose({"laser-pointer"}, [](const Approach &each) { return each.aim == Aim::Low; }));
    QVERIFY(mostChoose({"peanuts"}, [](const Approach &each) { return each.runners == 3; }));
    QVERIFY(mostChoose({"deck-chair"}, [](const Approach &each) { return each.takesFirstPitch; }));
}

void TestBotSwing::goesForTheTargetWhenPaidToHitIt()
{
    const Park &park = m_content.parks.front();
    const auto findsATarget = [&](const Approach &approach) {
        const double directionDeg = pushDegOf(approach, {}, park, Side::Right);
        return Grounds(park)
            .targetAt(bearingOf(fly({108, 27, directionDeg}, park.air).path.back()))
            .has_value();
    };

    QVERIFY(mostChoose({"dartboard", "magnifier"}, findsATarget, Skill::Expert));
    QVERIFY(!mostChoose({}, findsATarget, Skill::Expert));
}

void TestBotSwing::slapsUntilTheBasesAreFullButNotWithTheLastBall()
{
    RunState run = atThePlate({"peanuts"});
    BotBatter bot(m_content, {});
    const auto slapsWith = [&](int runners, int bucket) {
        run.runners = runners;
        run.bucket = bucket;
        return bot.planSwing(run, {}).slap;
    };

    QVERIFY(slapsWith(0, 7));
    QVERIFY(slapsWith(2, 2));
    QVERIFY(!slapsWith(3, 4));
    QVERIFY(!slapsWith(2, 1));
}

void TestBotSwing::savesASpecialBallForACharge()
{
    RunState run = atThePlate({"peanuts"});
    Bag &bag = run.players.front().bag;
    bag.at(bag.upcoming().value()) = {"glass-ball"};
    BotBatter bot(m_content, {});
    const auto swaps = [&] {
        const std::optional<Command> move = bot.nextMove(run);
        if (move)
            hrd::game::apply(run, std::get<PocketSwap>(*move));
        return move.has_value();
    };

    QVERIFY(swaps());
    QVERIFY(!swaps());
    QCOMPARE(bag.at(Bag::pocket).id, "glass-ball");
    run.runners = 3;
    QVERIFY(swaps());
    QCOMPARE(bag.at(bag.upcoming().value()).id, "glass-ball");
    QVERIFY(!BotBatter(m_content, {.strategy = Strategy::Careless}).nextMove(run));
}

void TestBotSwing::heedsABoss()
{
    const auto against = [this](const char *boss, Strategy strategy = Strategy::Sensible) {
        RunState run = runHolding(m_content, {"acorn"});
        run.inning = 3;
        run.current().pitcherId = boss;
        return chooseApproach(m_content, run, run.players.front(), {.strategy = strategy}).approach;
    };

    QCOMPARE(against("lid").aim, Aim::Low);
    QCOMPARE(against("lid", Strategy::MoonShots).aim, Aim::Low);
    QCOMPARE(against("lid", Strategy::IgnoresBoss).aim, Aim::Level);
    QCOMPARE(against("doorman").runners, 1);
    QCOMPARE(against("poacher").pocketWait, 2);
    QVERIFY(against("furnace").takesBossBalls);
    QVERIFY(against("phantom").takesFirstPitch);
    QVERIFY(against("critic").variesAim);
}

void TestBotSwing::keepsATrickUntilItIsNeeded()
{
    RunState run = atThePlate({"acorn"});
    run.players.front().hand.held = {"updraft"};
    BotBatter bot(m_content, {});

    QVERIFY(!bot.nextMove(run));
    run.outsLeft = 1;
    QCOMPARE(std::get<UseTrick>(bot.nextMove(run).value()).trickId, "updraft");
}

void TestBotSwing::guessesAFlyBallWithinFourPercent()
{
    Random random(4);
    for (Park park : m_content.parks) {
        // No wall cuts a flight short.
        for (WallPost &post : park.wall)
            post = {post.bearingDeg, 200, 3};
        for (int ball = 0; ball < 200; ++ball) {
            const Launch launch{
                random.between(98, 120), random.between(22, 35), random.between(-20, 20),
                random.chance(0.5) ? Side::Right : Side::Left, random.between(0.75, 1.1)};
            const AtBatResult real = land(launch, park);
            const AtBatResult guess = estimateLanding(launch, park);
            QVERIFY2(std::abs(double(guess.distanceFt) / real.distanceFt - 1) < 0.04,
                     qPrintable(QString("%1 ft for %2 in %3")
                                    .arg(guess.distanceFt)
                                    .arg(real.distanceFt)
                                    .arg(park.id.c_str())));
            QVERIFY(std::abs(guess.bearingDeg.value() - real.bearingDeg.value()) < 3);
            QVERIFY(std::abs(toSeconds(guess.hang) / toSeconds(real.hang) - 1) < 0.04);
        }
    }
}

HRD_SUITE(TestBotSwing)
#include "TestBotSwing.moc"

#include "app/storage/ContentLoader.h"
#include "game/bots/BossStudy.h"
#include "game/bots/TrialStats.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// A quick, seeded version of the rest of docs/balance.md.
class TestStrategies : public QObject
{
    Q_OBJECT

private slots:
    void aTeamThatNeverBuysLosesOnPro();
    void thoughtPays();
    void everyBossRewardsATeamThatHeedsTheRule();
    void anAssistedNoviceHitsHomeRunsSoonAndOften();
    void theLastParkIsHarderButCanBeWonOnLegend();

private:
    const Content m_content = *loadContent();
};

void TestStrategies::aTeamThatNeverBuysLosesOnPro()
{
    const SimulatedSeat saver{Skill::Expert, Strategy::NoBuy};

    QVERIFY(simulate(m_content, {.team = {saver, saver}, .runs = 100}).winRate < 0.05);
}

void TestStrategies::thoughtPays()
{
    const SimulatedSeat careless{Skill::Average, Strategy::Careless};
    const SimulatedSeat beginner{Skill::Novice, Strategy::Careless};

    QCOMPARE_LT(
        simulate(m_content, {.team = {careless, careless}, .runs = 100, .allUnlocked = true})
            .winRate,
        0.1);
    QCOMPARE_GE(simulate(m_content, {.team = {beginner, beginner},
                                     .difficulty = Difficulty::Rookie,
                                     .runs = 300,
                                     .allUnlocked = true})
                    .winRate,
                0.2);
}

void TestStrategies::everyBossRewardsATeamThatHeedsTheRule()
{
    const std::vector<BossFinding> findings =
        studyBosses(m_content, {.team = {{}, {}}, .runs = 60, .allUnlocked = true});

    QCOMPARE(std::ssize(findings), std::ranges::count(m_content.pitchers, true, &Pitcher::boss));
    for (const BossFinding &finding : findings)
        QVERIFY2(3 * finding.ignoring <= 2 * finding.heeding, finding.boss->id.c_str());
}

void TestStrategies::anAssistedNoviceHitsHomeRunsSoonAndOften()
{
    // With a goal out of reach, each run is one whole inning with the starting kit.
    const Trial trial{.team = {{.skill = Skill::Novice, .assist = true}},
                      .difficulty = Difficulty::Rookie,
                      .goalScale = 1000};
    int swings = 0;
    int homeRuns = 0;
    for (int number = 0; number < 100; ++number) {
        std::vector<Outcome> outcomes;
        std::ignore = simulateRun(m_content, trial, number, [&](const Event &event) {
            if (const auto *play = std::get_if<PlayFeed>(&event))
                outcomes.push_back(play->outcome);
        });
        QVERIFY(std::ranges::find(outcomes, Outcome::HomeRun) - outcomes.begin() < 8);
        swings += int(outcomes.size());
        homeRuns += int(std::ranges::count(outcomes, Outcome::HomeRun));
    }
    QVERIFY(2 * homeRuns > swings);
}

void TestStrategies::theLastParkIsHarderButCanBeWonOnLegend()
{
    const TrialStats found = simulate(m_content, {.team = {{Skill::Expert}, {Skill::Expert}},
                                                  .difficulty = Difficulty::Legend,
                                                  .parkId = m_content.parks.back().id,
                                                  .runs = 150});

    QVERIFY(found.winRate > 0 && found.winRate < 0.25);
}

HRD_SUITE(TestStrategies)
#include "TestStrategies.moc"

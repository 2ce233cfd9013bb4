#include "app/storage/ContentLoader.h"
#include "game/bots/TrialStats.h"
#include "tests/Namespace.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// A quick, seeded version of the teams and the long game in docs/balance.md.
class TestTeamBalance : public QObject
{
    Q_OBJECT

private slots:
    void fourPlayersAllPlay();
    void aTeamThatFeedsOnePlayerDoesSo();
    void leaguesGetHarder();
    void aBotWinsEveryChallenge();
    void extraInningsEndInALoss();
    void theRunsOfOneDayDifferOnlyInTheBotsErrors();

private:
    const Content m_content = *loadContent();
};

void TestTeamBalance::fourPlayersAllPlay()
{
    const TrialStats found =
        simulate(m_content, {.team = {{}, {}, {}, {}}, .runs = 60, .allUnlocked = true});

    QCOMPARE_GE(found.allBatShare, 0.9);
    QCOMPARE_GE(found.evenRunShare, 0.9);
    QCOMPARE_GE(found.shortWaitShare, 0.95);
    QCOMPARE_LE(found.medianWonRunMinutes.value(), 35.0);
    // Each dare is offered too seldom here to be judged alone.
    DareStats all;
    for (const auto &[id, dare] : found.dares)
        all = {all.offered + dare.offered, all.taken + dare.taken, all.won + dare.won};
    QCOMPARE(found.dares.size(), m_content.dares.size());
    QVERIFY(4 * all.taken > all.offered);
    QVERIFY(2 * all.won > all.taken);
    QCOMPARE_GE(found.works.size(), 10U);
}

void TestTeamBalance::aTeamThatFeedsOnePlayerDoesSo()
{
    const SimulatedSeat feeder{.strategy = Strategy::Feed};
    int gifts = 0;
    int swaps = 0;
    QList<PlayerId> leadOffs;
    bool isFirstTurn = false;

    std::ignore =
        simulateRun(m_content, {.team = {feeder, feeder, feeder}, .goalScale = 0.3}, 0,
                    [&](const Event &event) {
                        const auto *deal = std::get_if<ShopAction>(&event);
                        gifts += int(deal && deal->to == PlayerId(0));
                        swaps += int(std::holds_alternative<SwapAnswer>(event));
                        if (const auto *turn = std::get_if<TurnStart>(&event); turn && isFirstTurn)
                            leadOffs << turn->batter;
                        if (std::holds_alternative<RoundStart>(event)
                            || std::holds_alternative<TurnStart>(event))
                            isFirstTurn = std::holds_alternative<RoundStart>(event);
                    });

    QVERIFY(gifts > 8 && swaps > 2);
    QCOMPARE(leadOffs, QList<PlayerId>(standardInnings, PlayerId(0)));
}

void TestTeamBalance::leaguesGetHarder()
{
    const auto winRateIn = [this](int league, int runs) {
        return simulate(m_content, {.team = {{Skill::Expert}, {Skill::Expert}},
                                    .difficulty = Difficulty::Legend,
                                    .runs = runs,
                                    .allUnlocked = true,
                                    .league = league})
            .winRate;
    };

    const double last = winRateIn(int(m_content.leagues.size()), 200);

    QCOMPARE(m_content.leagues.size(), 8U);
    QCOMPARE_GE(last, 0.02);
    QCOMPARE_LE(last, 0.15);
    QCOMPARE_GT(winRateIn(3, 80), last);
}

void TestTeamBalance::aBotWinsEveryChallenge()
{
    QCOMPARE_GE(m_content.challenges.size(), 12U);
    for (const Challenge &challenge : m_content.challenges) {
        const Trial trial{.team = {{Skill::Expert}}, .challengeId = challenge.id};
        bool isWon = false;
        for (int number = 0; number < 40 && !isWon; ++number) {
            const RunState run = simulateRun(m_content, trial, number).state;
            isWon = run.won() && run.rules().challengeId == challenge.id;
        }
        QVERIFY2(isWon, challenge.id.c_str());
    }
}

void TestTeamBalance::extraInningsEndInALoss()
{
    const Trial trial{.team = {{Skill::Expert}, {Skill::Expert}},
                      .difficulty = Difficulty::Rookie,
                      .allUnlocked = true,
                      .extraInnings = true};
    for (int number = 0; number < 4; ++number) {
        const SimulatedRun run = simulateRun(m_content, trial, number);
        const RunState &extra = run.extraInnings.value();

        QCOMPARE(run.state.inningsCleared(), standardInnings);
        QCOMPARE(extra.phase, Phase::Over);
        QVERIFY(extra.rules().isExtraInnings());
        QVERIFY(extra.inning > standardInnings && !extra.current().cleared);
    }
}

void TestTeamBalance::theRunsOfOneDayDifferOnlyInTheBotsErrors()
{
    const Trial trial{.team = {{}}, .date = "2027-03-14"};

    QVERIFY(startOf(m_content, trial, 0) == startOf(m_content, trial, 1));
    QVERIFY(simulateRun(m_content, trial, 0).state.hits
            != simulateRun(m_content, trial, 1).state.hits);
}

HRD_SUITE(TestTeamBalance)
#include "TestTeamBalance.moc"

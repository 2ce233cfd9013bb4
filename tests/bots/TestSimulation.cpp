#include "game/bots/BotShop.h"
#include "game/bots/BotSwing.h"
#include "game/bots/Findings.h"
#include "game/bots/Forecast.h"
#include "game/bots/Studies.h"
#include "game/core/Random.h"
#include "game/run/PlayTimes.h"
#include "tests/bots/BotRig.h"
#include "tests/harness/Harness.h"

using namespace hrd;

class TestSimulation : public QObject
{
    Q_OBJECT

private slots:
    void theSameSeedGivesTheSameRun();
    void playsAsBotsOnANetworkWould();
    void anyTeamFinishesAnyRun();
    void timesATurnFromItsPitches();
    void aMedianOfNothingIsAbsent();
    void forecastsFollowWhatItemsReallyScore();
    void everyStudyVariesItsTrials();

private:
    const Content m_content = *loadContent();
};

void TestSimulation::theSameSeedGivesTheSameRun()
{
    const Trial trial{.team = {{}, {}}};

    QVERIFY(simulateRun(m_content, trial, 3).state == simulateRun(m_content, trial, 3).state);
    QVERIFY(simulateRun(m_content, trial, 3).state.hits
            != simulateRun(m_content, trial, 4).state.hits);
}

// The simulation keeps an approach for an inning and shops seat by seat. A bot in a room works out
// each swing afresh, and sees its teammates' deals in any order.
void TestSimulation::playsAsBotsOnANetworkWould()
{
    const Trial trial{.team = {{}, {}, {}}, .allUnlocked = true};
    int swings = 0;
    int deals = 0;
    for (int number = 0; number < 5; ++number) {
        RunState run = startOf(m_content, trial, number);
        bool same = true;
        std::ignore = simulateRun(m_content, trial, number, [&](const Event &event) {
            if (const auto *swing = std::get_if<AtBatSwing>(&event)) {
                const SwingPlan plan =
                    planSwing(m_content, run, run.turnOrNone().pitch.value_or(Pitch()),
                              {.seed = Seed(swing->batter)});
                same = same && plan.at == swing->input.at && plan.aim == swing->input.aim
                       && plan.slap == swing->input.slap;
                swings += 1;
            } else if (const auto *deal = std::get_if<ShopAction>(&event)) {
                RunState alone = run;
                for (Player &other : alone.players)
                    other = other.seat.id == deal->player ? other : Player{other.seat};
                const auto wish = nextDeal(m_content, alone, *alone.player(deal->player), {});
                same = same && wish && wish->action == deal->action && wish->itemId == deal->itemId;
                deals += 1;
            }
            apply(run, event);
        });
        QVERIFY(same);
    }
    QVERIFY(swings > 500 && deals > 100);
}

void TestSimulation::anyTeamFinishesAnyRun()
{
    Random random(9);
    const auto anyOf = [&](const auto &cards) {
        return random.pick(cards, [](const Card &) { return 1; }).id;
    };
    for (int number = 0; number < 150; ++number) {
        Trial trial{.difficulty = Difficulty(random.below(3)),
                    .parkId = anyOf(m_content.parks),
                    .allUnlocked = true,
                    .goalScale = random.between(0.05, 1),
                    .giftId = anyOf(m_content.items)};
        for (int seats = 1 + random.below(maxPlayers); seats > 0; --seats)
            trial.team.push_back({Skill(random.below(3)), Strategy(random.below(8)),
                                  random.chance(0.3), anyOf(m_content.batters)});

        const RunState run = simulateRun(m_content, trial, number).state;

        QCOMPARE(run.phase, Phase::Over);
        QVERIFY(run.won() || run.outsLeft == 0);
    }
}

void TestSimulation::timesATurnFromItsPitches()
{
    std::vector<Millis> pitching{Millis(0)};
    const SimulatedRun run = simulateRun(m_content, {.team = {{}, {}}}, 0, [&](const Event &event) {
        if (const auto *pitch = std::get_if<AtBatPitch>(&event))
            pitching.back() += arrivalOf(pitch->thrown) + pacing::afterPlay;
        else if (std::holds_alternative<TurnEnd>(event))
            pitching.emplace_back(0);
    });

    QCOMPARE(run.turns.size(), pitching.size() - 1);
    Millis allTurns{};
    for (std::size_t turn = 0; turn < run.turns.size(); ++turn) {
        QVERIFY(run.turns[turn] > pacing::preRoll + pitching[turn] + pacing::turnOver);
        allTurns += run.turns[turn];
    }
    QVERIFY(run.length > allTurns + (run.state.inning - 1) * (shopAllowance + mapAllowance));
}

void TestSimulation::aMedianOfNothingIsAbsent()
{
    const Findings found = simulate(m_content, {.team = {{}}, .runs = 3, .goalScale = 1000});

    QCOMPARE(found.winRate, 0.0);
    QVERIFY(!found.medianWonRunMinutes);
    QVERIFY(found.medianTurnSeconds);
}

void TestSimulation::forecastsFollowWhatItemsReallyScore()
{
    // With a goal out of reach, each run is one whole inning.
    const auto measure = [this](const std::string &id) {
        const Trial trial{.team = {{}}, .goalScale = 1000, .giftId = id};
        double points = 0;
        for (int number = 0; number < 80; ++number)
            points += simulateRun(m_content, trial, number).state.totalScore();
        const RunState run = startOf(m_content, trial, 0);
        const Perks perks(m_content, run, run.players.front());
        Build build;
        for (const ActivePerk &active : perks.all())
            build.perks.push_back({active.perk, active.source});
        const Forecaster forecaster(m_content, run, run.players.front(), {}, Horizon::ThisInning);
        return forecaster.best(build).pointsPerOut / points;
    };
    const double plain = measure("");
    for (const char *id : {"pull-hook", "moon-boots", "helium", "pine-tar", "hot-sauce", "popcorn",
                           "peanuts", "ghost-runner", "big-bucket", "lucky-socks", "glass-bat"})
        QVERIFY2(std::abs(measure(id) / plain - 1) < 0.15, id);
}

void TestSimulation::everyStudyVariesItsTrials()
{
    const Trial base{.team = {{}, {}}};
    for (int study = 0; study <= int(Study::Items); ++study) {
        const std::vector<Cell> cells = cellsOf(m_content, Study(study), base);
        QVERIFY(cells.size() >= 4);
        for (const Cell &cell : cells)
            QVERIFY2(std::ranges::count(cells, cell.trial, &Cell::trial) == 1, cell.label.c_str());
    }
}

HRD_SUITE(TestSimulation)
#include "TestSimulation.moc"

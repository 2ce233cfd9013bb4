#include "game/bots/BotShop.h"
#include "game/bots/BotSwing.h"
#include "game/bots/Forecast.h"
#include "game/bots/Studies.h"
#include "game/bots/TrialStats.h"
#include "game/bots/TurnModel.h"
#include "game/core/Random.h"
#include "game/run/PlayTimes.h"
#include "tests/bots/BotRig.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// The balance simulation, and the accuracy of the bots' forecasts.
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
    void aForecastIsTheSameWhateverCameBefore();
    void ballsPutBackNeverLengthenAStreakBeyondTheTurn();
    void aKeptGiftIsHeldToTheEnd();
    void metaPointsAreCountedByTheHour();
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
    const TrialStats found = simulate(m_content, {.team = {{}}, .runs = 3, .goalScale = 1000});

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

void TestSimulation::aForecastIsTheSameWhateverCameBefore()
{
    const RunState run = runHolding(m_content, {});
    const auto forecaster = [&] {
        return Forecaster(m_content, run, run.players.front(), {}, Horizon::RestOfRun);
    };
    const Card card;
    const Perk moneyTalks{
        .on = Trigger::Swing, .effect = Effect::Power, .amount = 0.01, .per = Fact::Coins};
    const Forecaster seasoned = forecaster();
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        Build build{.coins = random.below(10)};
        for (int count = 0; count < 2; ++count) {
            const Item &item = random.pick(m_content.items, [](const Item &) { return 1; });
            for (const Perk &perk : item.perks)
                build.perks.push_back({&perk, &item});
        }
        if (random.chance(0.3))
            build.perks.push_back({&moneyTalks, &card});

        QCOMPARE(seasoned.best(build).pointsPerOut, forecaster().best(build).pointsPerOut);
    }
}

void TestSimulation::ballsPutBackNeverLengthenAStreakBeyondTheTurn()
{
    const Card card;
    const Perk freeSingles{.on = Trigger::Single, .effect = Effect::Balls, .amount = 1};
    FactOdds odds;

    std::ignore = TurnModel(m_content.tuning, {.perks = {{&freeSingles, &card}}}, {.runners = 3},
                            {.charge = {0.7, 0.15}, .slap = {0.85, 0.1}}, odds);

    QVERIFY(odds[Fact::Streak].mean > 0);
    QVERIFY(odds[Fact::Streak].mean < odds[Fact::TurnHomeRuns].mean);
}

void TestSimulation::aKeptGiftIsHeldToTheEnd()
{
    for (const char *id : {"piggy-bank", "ash-bat", ""}) {
        const Trial trial{
            .team = {{}, {}}, .runs = 10, .goalScale = 0.1, .giftId = id, .keepsGift = true};
        QCOMPARE(simulate(m_content, trial).heldByWinners[id], 1.0);
    }
}

void TestSimulation::metaPointsAreCountedByTheHour()
{
    const Trial trial{.team = {{Skill::Expert}}, .difficulty = Difficulty::Rookie, .runs = 1};
    const SimulatedRun run = simulateRun(m_content, trial, 0);
    const int paid = 9 * 10 + run.state.totalScore() / 500 + 50;

    QCOMPARE(simulate(m_content, trial).metaPointsPerHour, paid * 3600 / toSeconds(run.length));
}

void TestSimulation::everyStudyVariesItsTrials()
{
    const Trial base{.team = {{}, {}}};
    for (int study = 0; study <= int(Study::Items); ++study) {
        const std::vector<StudyRow> cells = cellsOf(m_content, Study(study), base);
        QVERIFY(cells.size() >= 4);
        for (const StudyRow &cell : cells)
            QVERIFY2(std::ranges::count(cells, cell.trial, &StudyRow::trial) == 1,
                     cell.label.c_str());
    }
}

HRD_SUITE(TestSimulation)
#include "TestSimulation.moc"

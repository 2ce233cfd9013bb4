#include "game/bots/BotBatter.h"
#include "game/bots/CardStudy.h"
#include "game/bots/Shopper.h"
#include "game/bots/Studies.h"
#include "game/bots/TrialStats.h"
#include "game/core/Random.h"
#include "game/run/PlayTimes.h"
#include "game/run/Rewards.h"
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
    void aTurnThatNeverEmptiesItsBucketIsForecastToo();
    void theCardStudyTellsADeadCardFromALiveOne();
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

// The simulation shops seat by seat. A bot in a room sees its teammates' deals in any order.
void TestSimulation::playsAsBotsOnANetworkWould()
{
    const Trial trial{.team = {{}, {}, {}}, .allUnlocked = true, .goalScale = 0.5};
    int swings = 0;
    int deals = 0;
    for (int number = 0; number < 4; ++number) {
        RunState run = startOf(m_content, trial, number);
        std::map<PlayerId, BotBatter> batters;
        std::map<std::pair<PlayerId, int>, Shopper> shoppers;
        bool same = true;
        std::ignore = simulateRun(m_content, trial, number, [&](const Event &event) {
            const bool isTheBatters = std::holds_alternative<AtBatPitch>(event)
                                      || std::holds_alternative<PocketSwap>(event)
                                      || std::holds_alternative<TrickUsed>(event);
            if (isTheBatters) {
                BotBatter &bot =
                    batters.try_emplace(run.batter(), m_content, Bot{.seed = Seed(run.batter())})
                        .first->second;
                same =
                    same
                    && bot.nextMove(run).has_value() != std::holds_alternative<AtBatPitch>(event);
            } else if (const auto *swing = std::get_if<AtBatSwing>(&event)) {
                const SwingPlan plan =
                    batters.at(swing->batter)
                        .planSwing(run, run.turnOrNone().pitch.value_or(Pitch()));
                same = same && plan.swing(m_content.tuning.swing) == swing->input;
                swings += 1;
            } else if (const auto *deal = std::get_if<ShopAction>(&event)) {
                RunState alone = run;
                for (Player &other : alone.players)
                    other = other.seat.id == deal->player ? other : Player{other.seat};
                Shopper &shopper = shoppers
                                       .try_emplace({deal->player, run.inning}, m_content, alone,
                                                    deal->player, Bot{.seed = Seed(deal->player)})
                                       .first->second;
                const auto wish = shopper.nextDeal(*run.player(deal->player));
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
                    .giftId = anyOf(m_content.items),
                    .league = random.below(int(m_content.leagues.size()) + 1)};
        for (int seats = 1 + random.below(maxPlayers); seats > 0; --seats)
            trial.team.push_back({Skill(random.below(3)),
                                  Strategy(random.below(int(Strategy::Feed) + 1)),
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
        const auto *end = std::get_if<TurnEnd>(&event);
        if (const auto *pitch = std::get_if<AtBatPitch>(&event))
            pitching.back() += arrivalOf(pitch->thrown) + pacing::afterPlay;
        else if (end && end->reason == TurnReason::Encore)
            pitching.back() = {};
        else if (end)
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
        constexpr int runs = 80;
        const RunState run = startOf(m_content, trial, 0);
        for (int number = 0; number < runs; ++number) {
            // The same approach in each, on other pitches.
            RunState other = run;
            other.lastTurn.turn = 100 * number;
            points += double(playOn(m_content, trial, other, 1).totalScore());
        }
        const Player &me = run.players.front();
        const Rehearsal rehearsal(m_content, run, me.seat, {},
                                  {.pitcherRules = true, .turns = 400});
        const Approach approach = chooseApproach(m_content, run, me, {}).approach;
        return rehearsal.play(me.kit(), me.coins, approach).pointsPerOut * m_content.tuning.pool
               * runs / points;
    };
    for (const char *id :
         {"", "pull-hook", "moon-boots", "helium", "pine-tar", "hot-sauce", "popcorn", "peanuts",
          "ghost-runner", "big-bucket", "glass-bat", "kaleidoscope", "hourglass"})
        QVERIFY2(std::abs(measure(id) - 1) < 0.15, id);
}

void TestSimulation::aForecastIsTheSameWhateverCameBefore()
{
    const RunState run = runHolding(m_content, {});
    const Player &me = run.players.front();
    const auto rehearsal = [&] { return Rehearsal(m_content, run, me.seat, {}, {.innings = 3}); };
    const Rehearsal seasoned = rehearsal();
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        Kit kit = me.kit();
        for (int count = 0; count < 2; ++count)
            kit.items.push_back({random.pick(m_content.items, [](const Item &) { return 1; }).id});
        const int coins = random.below(10);

        QCOMPARE(seasoned.play(kit, coins, {}).pointsPerOut,
                 rehearsal().play(kit, coins, {}).pointsPerOut);
    }
}

void TestSimulation::aTurnThatNeverEmptiesItsBucketIsForecastToo()
{
    Content content = m_content;
    content.parks.front().perks = {
        {.on = Trigger::Play, .effect = Effect::Balls, .amount = 1},
        {.on = Trigger::Call, .effect = Effect::CallHomeRun, .amount = 1}};
    const RunState run = runHolding(content, {});
    const Player &me = run.players.front();

    const double endless =
        Rehearsal(content, run, me.seat, {}, {}).play(me.kit(), 0, {}).pointsPerOut;

    QVERIFY(std::isfinite(endless));
    QCOMPARE_GT(endless,
                3 * Rehearsal(m_content, run, me.seat, {}, {}).play(me.kit(), 0, {}).pointsPerOut);
}

void TestSimulation::theCardStudyTellsADeadCardFromALiveOne()
{
    Content content = m_content;
    std::erase_if(content.items, [](const Item &item) {
        return item.sold && item.id != "batting-gloves" && item.id != "acorn"
               && item.id != "piggy-bank";
    });
    content.items.push_back({{"paperweight"}});
    content.bagBalls.resize(1);
    content.tricks.clear();

    QStringList dead;
    const std::vector<CardFinding> findings =
        studyCards(content, {.team = {{}, {}}, .goalScale = 0.05});
    for (const CardFinding &finding : findings) {
        if (finding.merit() < 1)
            dead << QString::fromStdString(finding.card->id);
    }
    QCOMPARE(findings.size(), 5U);
    QCOMPARE(dead, QStringList{"paperweight"});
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
    Profile profile;
    const int paid = payOut(m_content, profile, run.state, PlayerId(0)).value().metaPoints;
    QVERIFY(run.state.won());

    QCOMPARE(simulate(m_content, trial).metaPointsPerHour, paid * 3600 / toSeconds(run.length));
}

void TestSimulation::everyStudyVariesItsTrials()
{
    const Trial base{.team = {{}, {}}};
    for (int study = 0; study <= int(Study::Challenges); ++study) {
        const std::vector<StudyRow> cells = cellsOf(m_content, Study(study), base);
        QVERIFY(cells.size() >= (Study(study) == Study::Feeding ? 2U : 4U));
        for (const StudyRow &cell : cells)
            QVERIFY2(std::ranges::count(cells, cell.trial, &StudyRow::trial) == 1,
                     cell.label.c_str());
    }
}

HRD_SUITE(TestSimulation)
#include "TestSimulation.moc"

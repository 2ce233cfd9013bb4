#include "app/storage/ContentLoader.h"
#include "game/bots/Fielding.h"
#include "game/bots/TeamChoices.h"
#include "game/bots/Trader.h"
#include "tests/bots/BotRig.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;

/// What bots do with and for their teammates.
class TestBotTeammates : public QObject
{
    Q_OBJECT

private slots:
    void standsWhereItsTeammateHits();
    void threeGlovesSpreadOut();
    void catchesMoreOftenTheBetterItIs();
    void takesTheDareThatSuitsItsBuild();
    void backsTheWorkThatAPersonChooses();
    void swapsWhatHelpsTheTeam();
    void onePersonWithThreeBotsMeetsAllOfIt();
    void botsPlayTheSameWhateverTheirLag();

private:
    /// Any run can be won against these goals.
    [[nodiscard]] Content withLowGoals() const
    {
        Content content = m_content;
        for (Points &goal : content.tuning.rookie.goals)
            goal /= 4;
        return content;
    }

    Content m_content = *loadContent();
};

void TestBotTeammates::standsWhereItsTeammateHits()
{
    RunState run = runHolding(m_content, {}, 2);
    run.hits = {{PlayerId(0), 1, Outcome::HomeRun, 400, Hundredths::of(31)},
                {PlayerId(1), 1, Outcome::HomeRun, 400, Hundredths::of(-19)},
                {PlayerId(1), 1, Outcome::Out, 200, Hundredths::of(40)}};

    QCOMPARE(placeGlove(run, run.players[0]).value().section, 2);
    QCOMPARE(placeGlove(run, run.players[1]).value().section, 7);
    run.players[0].section = 2;
    QVERIFY(!placeGlove(run, run.players[0]));
}

void TestBotTeammates::threeGlovesSpreadOut()
{
    RunState run = runHolding(m_content, {}, 3);
    run.hits = {{PlayerId(0), 1, Outcome::HomeRun, 400, Hundredths::of(31)}};
    QList<int> sections;
    for (const Player &player : run.players)
        sections << placeGlove(run, player).value().section.value();

    QCOMPARE(sections, QList({7, 8, 6}));
}

void TestBotTeammates::catchesMoreOftenTheBetterItIs()
{
    const RunState run = runHolding(m_content, {}, 2);
    const auto catchesOf = [&](Skill skill) {
        int caught = 0;
        for (int pitch = 1; pitch <= 200; ++pitch)
            caught += int(2 * abs(tryToCatch(run, {skill}, {PlayerId(1), 1, pitch}).timing.value())
                          <= m_content.tuning.glove.catchWindow);
        return caught;
    };

    QCOMPARE_GT(catchesOf(Skill::Novice), 80);
    QCOMPARE_GT(catchesOf(Skill::Average), catchesOf(Skill::Novice));
    QCOMPARE_GT(catchesOf(Skill::Expert), catchesOf(Skill::Average));
}

void TestBotTeammates::takesTheDareThatSuitsItsBuild()
{
    Content content = m_content;
    content.dares = {{{"slaps"}, {.on = Occasion::Single, .count = 3}, false, 2, 2},
                     {{"sky"}, {.when = {{Fact::AimHigh}}, .count = 3}, false, 2, 2}};
    const auto choiceWith = [&](const std::vector<std::string> &items, Strategy strategy) {
        RunState run = runHolding(content, items);
        run.current().goal = 1'000'000;
        return QString::fromStdString(
            chooseDare(content, run, run.players.front(), {.strategy = strategy}));
    };

    QCOMPARE(choiceWith({"track-spikes", "peanuts"}, Strategy::Sensible), "slaps");
    QCOMPARE(choiceWith({"moon-boots"}, Strategy::Sensible), "sky");
    QCOMPARE(choiceWith({}, Strategy::NeverSlap), "");
    QCOMPARE(choiceWith({"moon-boots"}, Strategy::Careless), "");
}

void TestBotTeammates::backsTheWorkThatAPersonChooses()
{
    Content content = m_content;
    content.works.resize(3);
    content.works[0] = {{{"useless"}}};
    content.works[1] = {{{"doubler"}, {{.effect = Effect::TimesMult, .amount = 2}}}};
    content.works[1].share = content.works[0].share = 4;
    RunState run = runHolding(content, {}, 2);
    run.phase = Phase::Shop;
    run.table.works = {{"useless", 8}, {"doubler", 8}};
    Player &bot = run.players[1];
    bot.coins = 9;
    const auto wish = [&] {
        return nextPledge(content, run, bot, {}, favouriteWork(content, run));
    };

    QVERIFY(wish() == (Pledge{1, bot.seat.id, "doubler", 4}));
    hrd::game::apply(run, wish().value());
    QVERIFY(!wish());
    hrd::game::apply(run, Pledge{1, PlayerId(0), "useless", 1});
    QVERIFY(wish() == (Pledge{1, bot.seat.id, "useless", 4}));
}

void TestBotTeammates::swapsWhatHelpsTheTeam()
{
    // Each holds what would complete the other's build.
    RunState run = runHolding(m_content, {"track-spikes", "peanuts", "laser-pointer"}, 2);
    run.phase = Phase::Shop;
    Player &bot = run.players[1];
    bot.seat.bot = true;
    bot.items = {{"clothesline", 2}, {"skipping-stone", 2}, {"grand-salami", 2}};
    const SwapOffer fair{1, PlayerId(0), PlayerId(1), "laser-pointer", "grand-salami"};

    QVERIFY(answerSwap(m_content, run, fair, {}).accepted);
    QCOMPARE(proposeSwap(m_content, run, bot, {}).value().give, "grand-salami");
    hrd::game::apply(run, fair);
    hrd::game::apply(run, SwapAnswer{fair, true});
    run.table = {};
    QVERIFY(
        !answerSwap(m_content, run, {1, PlayerId(0), PlayerId(1), "peanuts", "laser-pointer"}, {})
             .accepted);
}

void TestBotTeammates::onePersonWithThreeBotsMeetsAllOfIt()
{
    TestRoom room(withLowGoals(), {.setup = {.seed = 3}, .timeScale = 4});
    room.join("Ana").autoplay({.seed = 1});
    for (const Seed seed : {2, 3, 4})
        room.join(Join{.entrant = {"Bot"}, .botSkill = Skill::Average}, AccessRight::Bot)
            .autoplay({.seed = seed});
    room.runUntil(
        [&] { return room.state().roster.players.size() == 4 && room.state().notReady().empty(); });
    room.player("Ana").send(LobbyRequest(RequestStart()));

    room.runUntil([&] { return room.phase() == Phase::Over; }, Millis(900'000));

    const PlayerId ana = room.player("Ana").id();
    const auto byABot = [ana](const auto &event) { return event.player != ana; };
    QVERIFY(room.run().won());
    QVERIFY(std::ranges::any_of(room.logged<Catch>(), [&](const Catch &each) {
        return each.caught && byABot(each.chance);
    }));
    QVERIFY(std::ranges::all_of(room.logged<Catch>(),
                                [](const Catch &each) { return each.timing.has_value(); }));
    QVERIFY(std::ranges::any_of(room.logged<CallShot>(), byABot));
    QVERIFY(std::ranges::any_of(room.logged<DareVote>(), byABot));
    QVERIFY(std::ranges::any_of(room.logged<Pledge>(), byABot));
    QVERIFY(std::ranges::any_of(room.logged<SwapOffer>(),
                                [ana](const SwapOffer &each) { return each.to == ana; }));
    QVERIFY(std::ranges::any_of(room.logged<TurnStart>(), &TurnStart::encore));
    QVERIFY(!room.run().works.empty());
}

void TestBotTeammates::botsPlayTheSameWhateverTheirLag()
{
    const auto playsWith = [this](Millis lag) {
        TestRoom room(withLowGoals(), {.setup = {.seed = 5}, .timeScale = 20, .startAt = 3});
        for (Seed seed = 0; const char *name : {"Ana", "Ben", "Cy"})
            room.join(name).autoplay({.seed = seed++});
        room.player("Ben").setDelay(lag);
        room.runUntil([&] { return room.state().run && room.run().inning == 7; }, Millis(900'000));
        return room.logged<PlayFeed>();
    };

    const std::vector<PlayFeed> plays = playsWith(Millis(0));

    QVERIFY(std::ranges::any_of(plays, [](const PlayFeed &play) { return play.glove != nobody; }));
    QVERIFY(plays == playsWith(Millis(400)));
}

HRD_SUITE(TestBotTeammates)
#include "TestBotTeammates.moc"

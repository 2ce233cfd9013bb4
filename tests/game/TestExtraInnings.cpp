#include "game/run/Derivation.h"
#include "game/run/ExtraInnings.h"
#include "game/run/Rewards.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Playing on after a win.
class TestExtraInnings : public QObject
{
    Q_OBJECT

    static TestRun wonBy(int players, Content content = teamRules())
    {
        TestRun test = teamOf(players, {}, std::move(content));
        test.clearThrough(standardInnings);
        return test;
    }

private slots:
    void onlyAWinThatPaidCanGoOnAndOnlyOnce()
    {
        TestRun test = teamOf(1);
        test.clearThrough(8);
        QVERIFY(!offersExtraInnings(test.room));
        TestRun lost = test;
        lost.lose();
        QVERIFY(!offersExtraInnings(lost.room));

        test.clearThrough(standardInnings);
        QVERIFY(offersExtraInnings(test.room));
        test.playOn();
        test.lose();
        QVERIFY(test.run().won() && !offersExtraInnings(test.room));
    }

    void theyBeginInTheShopAfterTheNinthWithAllThatTheTeamHad()
    {
        TestRun test = teamOf(2, {.league = 1});
        test.player(1).items = {{"dustpan", 2, 5}};
        test.run().works = {"deep-bench"};
        test.bat();
        test.clearThrough(standardInnings);
        const RunState won = test.run();
        test.playOn();

        const RunState &run = test.run();
        QCOMPARE(std::tuple(run.phase, run.inning, run.setup.runId),
                 std::tuple(Phase::Shop, 9, std::string("run-x")));
        QVERIFY(std::ranges::equal(won.innings, run.innings | std::views::take(standardInnings)));
        QCOMPARE(test.player(1).items, won.players[1].items);
        QCOMPARE(test.player(1).coins, won.players[1].coins + test.player(1).pay.total());
        QVERIFY(!test.player(1).stall.rewards.empty());
        QVERIFY(won.bestPlay && !won.hits.empty());
        QCOMPARE(run.bestPlay, won.bestPlay);
        QCOMPARE(run.hits, won.hits);

        test.stepUp();
        QCOMPARE(std::tuple(run.inning, run.pool, run.field.wall.backFt), std::tuple(10, 9, 10));
        QCOMPARE(std::tuple(run.batter(), run.turnOrNone().start.turn),
                 std::tuple(won.nextUp(won.lastTurn.batter), won.lastTurn.turn + 1));
    }

    void goalsRiseEverMoreSteeplyAndEveryThirdInningHasABoss()
    {
        TestRun test = wonBy(1, teamRules(1000));
        test.playOn();
        const RunState &run = test.run();
        QCOMPARE(std::tuple(run.inningAt(10).goal, run.inningAt(11).goal, run.inningAt(12).goal),
                 std::tuple(1500, 3000, 7500));
        for (int number = 10; number <= maxInnings; ++number) {
            QCOMPARE(run.inningAt(number).boss, number % 3 == 0);
            QCOMPARE(run.inningAt(number).dares.empty(), number % 3 == 0);
        }
    }

    void theyEndEvenForATeamThatScoresTheCapWithEveryHit()
    {
        for (const double growth : {1.0, 100.0}) {
            Content content = teamRules();
            content.tuning.extraInnings = {growth, growth - 1};
            content.batters.front().perks.assign(4,
                                                 {.effect = Effect::TimesMult, .amount = 10'000});
            content.batters.front().perks.push_back({.effect = Effect::AddFeet, .amount = 10'000});
            TestRun test = wonBy(1, content);
            test.playOn();
            for (int hits = 0; hits < maxInnings - standardInnings; ++hits) {
                QCOMPARE(test.bat().points, maxPoints);
                endTurn(test);
            }
            QCOMPARE(
                std::tuple(test.run().phase, test.run().inningsCleared(), test.run().totalScore()),
                std::tuple(Phase::Over, maxInnings, maxPoints));
        }
    }

    void theyPayNothingAndSetARecord()
    {
        const Content content = teamRules();
        Profile profile;
        TestRun test = teamOf(1, {}, content);
        test.bat(strokes::single);
        test.clearThrough(standardInnings);
        QCOMPARE(payOut(content, profile, test.run(), ann).value().feats,
                 std::vector<std::string>{"winner"});
        const Profile paid = profile;

        test.playOn();
        test.bat();
        test.bat(strokes::single);
        test.clearThrough(11);
        test.lose();
        const Award award = payOut(content, profile, test.run(), ann).value();
        QCOMPARE(std::tuple(award.metaPoints, award.xp, award.extraInnings, award.newBest),
                 std::tuple(0, 0, true, true));
        QCOMPARE(award.feats, std::vector<std::string>{"overtime"});
        QVERIFY(!payOut(content, profile, test.run(), ann));

        const auto pay = [](const Profile &each) {
            return std::tuple(each.metaPoints, each.batters, each.maps, each.runs, each.wins,
                              each.homeRuns, each.bestSoloScore);
        };
        QVERIFY(pay(profile) == pay(paid));
        QCOMPARE(profile.countOf(*find(content.feats, "old-hand")), 2);
        QCOMPARE(profile.recordOn(Difficulty::Rookie).inningsCleared, 11);
        QCOMPARE(profile.history.size(), 1U);
        QCOMPARE(profile.history.back().inningsCleared(), 11);
    }

    void aShorterTryLeavesTheRecord()
    {
        const DifficultyRecord record{Difficulty::Rookie, 2, 12, 5};
        Profile profile{.difficulties = {record}};
        TestRun test = wonBy(1);
        test.playOn();
        test.lose();
        QVERIFY(!payOut(test.content, profile, test.run(), ann).value().newBest);
        QCOMPARE(profile.recordOn(Difficulty::Rookie), record);
    }

    void whoeverStopsLeavesWithTheirWin()
    {
        TestRun test = wonBy(3);
        const RunState won = test.run();
        Roster roster = test.room.roster;
        roster.players.erase(roster.players.begin() + 1);
        test.fold({Presence{bob, PresenceState::Left}, roster});
        Profile profile;
        QVERIFY(test.run() == won && payOut(test.content, profile, won, bob));

        test.playOn();
        QCOMPARE(test.run().shop.shopping, (PlayerIds{ann, cat}));
        test.lose();
        QVERIFY(!payOut(test.content, profile, test.run(), bob));
    }

    void thoseWhoAreInMustAllSayAndAWishLapsesWithItsPlayer()
    {
        TestRun test = wonBy(4);
        test.room.roster.players.back().bot = true;
        QVERIFY(undecidedOnExtraInnings(test.room).empty());
        test.fold({PlayOn{bob}, PlayOn{bob}, Presence{bob, PresenceState::Reconnecting}});
        QCOMPARE(undecidedOnExtraInnings(test.room), (PlayerIds{ann, cat}));
        test.fold({Presence{cat, PresenceState::Away}});
        QCOMPARE(undecidedOnExtraInnings(test.room), PlayerIds{ann});
        test.fold({Presence{bob, PresenceState::Away}});
        QVERIFY(test.room.playingOn.empty());
    }

    void aNewHostAcceptsOnlyTheStartThatTheRulesGive()
    {
        TestRun test = wonBy(2);
        const std::vector<Event> start =
            startExtraInnings(test.content, test.run(), test.room.roster.players);
        const auto derived = [&](const Event &event) {
            return decisionStartingWith(test.content, test.room, {.event = event});
        };
        QVERIFY(derived(start.front()).empty());
        test.fold({PlayOn{ann}, PlayOn{bob}});
        QVERIFY(derived(start.front()) == start);

        StartRun richer = std::get<StartRun>(start.front());
        richer.players.front().coins += 1;
        QVERIFY(derived(richer).empty());
    }
};

HRD_SUITE(TestExtraInnings)
#include "TestExtraInnings.moc"

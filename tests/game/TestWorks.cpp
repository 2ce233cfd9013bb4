#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// The ballpark works that a team pays for together.
class TestWorks : public QObject
{
    Q_OBJECT

    /// All four works are on offer at 9 coins, and each of three players has 20.
    static TestRun inTheShop()
    {
        Content content = teamRules();
        content.tuning.works.offers = 4;
        TestRun test = teamOf(3, {}, content);
        test.clearThrough(1);
        for (Player &player : test.run().players)
            player.coins = 20;
        return test;
    }

    static Refusal pledge(TestRun &test, PlayerId player, const char *workId, int coins)
    {
        return test.send(player,
                         Pledge{.inning = test.run().inning, .workId = workId, .coins = coins});
    }

    static std::vector<int> purses(TestRun &test)
    {
        return {test.player(0).coins, test.player(1).coins, test.player(2).coins};
    }

private slots:
    void theyAreOfferedAfterTheTuningsInningsAtAShareForEachPlayer()
    {
        for (const int players : {1, 4}) {
            TestRun test = teamOf(players);
            for (int inning = 1; inning <= 3; ++inning) {
                test.clearThrough(inning);
                const std::vector<Offer> &works = test.run().table.works;
                QCOMPARE(std::ssize(works), inning < 3 ? 3 : 0);
                QCOMPARE(std::ranges::count(works, 3 * players, &Offer::price), std::ssize(works));
            }
        }
    }

    void aFullyPledgedWorkIsBuiltAsTheShopClosesAndTheRestIsPaidBack()
    {
        TestRun test = inTheShop();
        pledge(test, cat, "bullseye", 4);
        pledge(test, ann, "deep-bench", 6);
        QCOMPARE(purses(test), (std::vector{14, 20, 16}));

        // It lacks only 3.
        pledge(test, bob, "deep-bench", 20);
        QCOMPARE(purses(test), (std::vector{14, 17, 16}));
        QCOMPARE(pledge(test, ann, "deep-bench", 0), Refusal::Stale);
        QCOMPARE(pledge(test, cat, "bullseye", 9), Refusal::Stale);
        QVERIFY(test.run().works.empty());

        test.closeShop();
        QCOMPARE(test.run().works, std::vector<std::string>{"deep-bench"});
        QCOMPARE(purses(test), (std::vector{14, 17, 20}));
        QCOMPARE(test.run().table, Table());
    }

    void aPledgeReplacesThePlayersLastAndCanBeTakenBack()
    {
        TestRun test = inTheShop();
        test.player().coins = 5;
        QCOMPARE(pledge(test, ann, "bullseye", 6), Refusal::TooFewCoins);
        QCOMPARE(pledge(test, ann, "bullseye", 5), Refusal::None);
        QCOMPARE(pledge(test, ann, "bullseye", 5), Refusal::Stale);
        QCOMPARE(pledge(test, ann, "deep-bench", 4), Refusal::None);
        QCOMPARE(std::tuple(test.player().coins, test.run().table.pledgedFor("bullseye")),
                 std::tuple(1, 0));
        QCOMPARE(pledge(test, ann, "deep-bench", 0), Refusal::None);
        QCOMPARE(test.player().coins, 5);
        QVERIFY(test.run().table.pledges.empty());
        QCOMPARE(pledge(test, ann, "moat", 1), Refusal::NotForSale);
    }

    void withTooLittleNothingIsBuiltAndNothingIsLost()
    {
        TestRun test = inTheShop();
        pledge(test, ann, "bullseye", 8);
        test.closeShop();
        QVERIFY(test.run().works.empty());
        QCOMPARE(purses(test), (std::vector{20, 20, 20}));
        QCOMPARE(pledge(test, ann, "bullseye", 9), Refusal::Stale);
    }

    void aLeaversPledgeStaysOnlyIfTheWorkWasPaidFor()
    {
        for (const int others : {4, 5}) {
            TestRun test = inTheShop();
            pledge(test, cat, "bullseye", 4);
            pledge(test, ann, "bullseye", others);
            test.fold({Presence{cat, PresenceState::Left}});
            QCOMPARE(test.run().table.pledgedFor("bullseye"), others == 5 ? 9 : 4);
            test.closeShop();
            QCOMPARE(std::ssize(test.run().works), int(others == 5));
        }
    }

    void aLatecomerMayChipInAtTheSamePrice()
    {
        TestRun test = inTheShop();
        test.fold(lateJoin(test.content, test.run(), {{"Dan", "sunny"}, dan, 3}));
        pledge(test, ann, "bullseye", 7);
        QCOMPARE(pledge(test, dan, "bullseye", 2), Refusal::None);
        QVERIFY(test.run().table.funded());
    }

    void noInningStartsBeforeTheWorksAreClosed()
    {
        TestRun test = inTheShop();
        pledge(test, ann, "bullseye", 9);
        RunState run = test.run();
        apply(run, ReadyState{{ann, bob, cat}});
        QCOMPARE(run.phase, Phase::Map);
        QCOMPARE(CoopRules(test.content).decide(run, ann, PlayBall{2}).refusal, Refusal::Stale);
    }

    void aWorkHoldsForEveryoneUntilTheRunEndsAndIsNotOfferedAgain()
    {
        TestRun test = inTheShop();
        pledge(test, ann, "snack-bar", 9);
        test.clearThrough(2);
        QCOMPARE(std::ranges::count(test.run().table.works, "snack-bar", &Offer::itemId), 0);
        QCOMPARE(test.run().table.works.size(), 3U);
        test.player().coins = 9;
        pledge(test, ann, "deep-bench", 9);
        test.clearThrough(8);
        QCOMPARE(test.run().pool, 11);
        for (const Player &player : test.run().players)
            QCOMPARE(player.pay.perks, 3);
    }

    void aWorkChangesTheField()
    {
        TestRun test = teamOf(1);
        test.run().works = {"bullseye", "left-porch"};
        // A ball that is hit on time drifts to the right.
        const PlayFeed play = test.bat({.timingMs = -8});
        QCOMPARE_LT(std::abs(play.bearingDeg.value()), plantedWidthDeg / 2);
        QCOMPARE(std::tuple(play.tally.at(0).source, play.tally.at(0).mult.value()),
                 std::tuple(std::string("target"), 4.0));
        QCOMPARE(test.run().field.wall, (WallShift{.leftFt = -40}));
        QVERIFY(test.bat(strokes::pulled).tally.empty());
    }
};

HRD_SUITE(TestWorks)
#include "TestWorks.moc"

#include "game/run/Rewards.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// The quick balls of those who did not bat in a cleared inning.
class TestEncore : public QObject
{
    Q_OBJECT

    static void playEncore(TestRun &test, const Stroke &stroke)
    {
        for (int ball = 0; ball < test.content.tuning.encore.balls; ++ball)
            test.bat(stroke);
        endTurn(test);
    }

private slots:
    void whoeverHasNotBattedGetsOneBeforeTheShop()
    {
        TestRun test = teamOf(4);
        test.bat(strokes::flyOut);
        hitTheGoal(test);
        QVERIFY(test.last<RoundEnd>().cleared && test.run().isInEncores());

        PlayerIds batters;
        while (test.run().isInEncores()) {
            QVERIFY(test.run().turnOrNone().start.encore);
            batters.push_back(test.run().batter());
            playEncore(test, strokes::miss);
            QCOMPARE(test.last<TurnEnd>().reason, TurnReason::Encore);
        }
        QCOMPARE(batters, (PlayerIds{cat, dan}));
        QCOMPARE(test.run().phase, Phase::Shop);

        // They lead off the next inning, as they would have with no encore.
        test.stepUp();
        QCOMPARE(test.run().batter(), cat);
    }

    void eachHomeRunPaysACoinUpToTheLimit()
    {
        TestRun test = teamOf(2);
        hitTheGoal(test);
        const int before = test.player(1).coins;
        const std::vector<int> coins{test.bat().coins, test.bat().coins, test.bat().coins};
        QCOMPARE(coins, (std::vector{1, 1, 0}));
        QCOMPARE(test.player(1).coins, before + 2);
        QCOMPARE(test.room.feed.back().kind, FeedKind::Encore);
    }

    void itChangesNothingButCoinsAndTheBattersHomeRuns()
    {
        for (const Stroke &stroke :
             {strokes::homeRun, strokes::single, strokes::flyOut, strokes::miss}) {
            TestRun test = teamOf(2);
            test.player(1).items = {{"garden-gnome"}};
            test.player(1).bat = {"icicle"};
            test.player(0).items = {{"campfire"}};
            std::ranges::fill(test.player(1).bag.balls, OwnedBall{"glass-ball"});
            test.send(ann, PlayBall{1, test.run().current().dares.front()});
            hitTheGoal(test);

            RunState before = test.run();
            for (int ball = 0; ball < 3; ++ball) {
                QVERIFY(test.pitch().bagBall.empty());
                const PlayFeed play = test.bat(stroke);
                QCOMPARE(std::tuple(play.points, play.out, play.strikes, play.runners),
                         std::tuple(0, false, 0, 0));
            }
            const RunState &after = test.run();
            before.players[1].coins = after.players[1].coins;
            before.players[1].box = {.homeRuns = after.players[1].box.homeRuns,
                                     .longestFt = after.players[1].box.longestFt};
            before.turn = after.turn;
            before.bucket = 0;
            QVERIFY(after == before);
        }
    }

    void itsHomeRunsEarnXp()
    {
        TestRun test = teamOf(2);
        hitTheGoal(test);
        playEncore(test, strokes::homeRun);
        test.lose();
        Profile profile;
        const Award award = payOut(test.content, profile, test.run(), bob).value();
        QCOMPARE(std::tuple(award.homeRuns, award.xp), std::tuple(3, 25 + 3 * 5));
    }

    void itHasNoPocketTricksOrGloves()
    {
        TestRun test = teamOf(2);
        test.player(0).hand.held = test.player(1).hand.held = {"refill"};
        hitTheGoal(test);
        const int turn = test.run().turnOrNone().start.turn;
        QCOMPARE(test.swapPocket(), Refusal::Stale);
        QCOMPARE(test.useTrick("refill"), Refusal::Stale);
        QCOMPARE(test.send(ann, TrickThrown{.turn = turn, .trickId = "refill"}), Refusal::Stale);
        QCOMPARE(test.send(ann, CallShot{.turn = turn}), Refusal::Stale);

        QCOMPARE(test.send(ann, CallShot{.section = sectionOfNextHit(test)}), Refusal::None);
        const int coins = test.player(0).coins;
        QCOMPARE(test.bat().glove, nobody);
        QCOMPARE(test.player(0).coins, coins);
    }

    void theShopPaysAndOffersTheSameWithOrWithoutIt()
    {
        Content content = teamRules();
        content.batters.front().perks = {{.on = Trigger::Pay,
                                          .effect = Effect::Coins,
                                          .amount = 1,
                                          .per = Fact::InningHomeRuns}};
        content.tuning.shop.maxInterest = 0;
        TestRun with = teamOf(2, {}, content);
        TestRun without = teamOf(2, {.encore = false}, content);
        hitTheGoal(with);
        playEncore(with, strokes::homeRun);
        hitTheGoal(without);
        for (const int id : {0, 1}) {
            QCOMPARE(with.player(id).pay, without.player(id).pay);
            QCOMPARE(with.player(id).stall, without.player(id).stall);
        }
        QCOMPARE(with.player(1).pay.perks, 1);
        QCOMPARE(with.run().table, without.run().table);
    }

    void thereIsNoneAloneOrWhenItIsOffOrAfterTheLastInningOrALoss()
    {
        for (TestRun test :
             {teamOf(1), teamOf(3, {.encore = false}), teamOf(3, {}, testContent())}) {
            hitTheGoal(test);
            QCOMPARE(test.run().phase, Phase::Shop);
        }
        TestRun won = teamOf(3);
        won.clearThrough(8);
        hitTheGoal(won);
        QCOMPARE(won.run().phase, Phase::Over);

        Content content = teamRules();
        content.tuning.pool = 1;
        TestRun lost = teamOf(2, {}, content);
        lost.bat(strokes::flyOut);
        endTurn(lost);
        QCOMPARE(lost.run().phase, Phase::Over);
    }

    void nobodyWaitsForAPlayerWhoIsAwayOrGone()
    {
        TestRun test = teamOf(4);
        test.stepUp();
        test.fold({Presence{cat, PresenceState::Away}});
        hitTheGoal(test);
        test.bat();
        test.fold({Presence{bob, PresenceState::Left}});
        QCOMPARE(test.run().batter(), dan);
        test.fold({Presence{dan, PresenceState::Away}});
        QCOMPARE(test.run().phase, Phase::Shop);
        QVERIFY(!test.player(3).stall.offers.empty() && test.player(1).stall.offers.empty());
    }
};

HRD_SUITE(TestEncore)
#include "TestEncore.moc"

#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// The pool and the bucket of each size of team, the perfect bucket and the batting order.
class TestTeams : public QObject
{
    Q_OBJECT

    /// The last of that many home runs.
    static PlayFeed bucketOf(TestRun &test, int balls)
    {
        for (; balls > 1; --balls)
            test.bat();
        return test.bat();
    }

private slots:
    void biggerTeamsHaveShorterTurnsAndMoreOfThem()
    {
        for (const auto &[players, pool, bucket] :
             {std::tuple(1, 8, 8), {2, 8, 8}, {3, 10, 5}, {4, 12, 4}}) {
            TestRun test = teamOf(players);
            test.stepUp();
            QCOMPARE(std::tuple(test.run().pool, test.run().bucket), std::tuple(pool, bucket));
        }
    }

    void theSizeIsThatOfThoseWhoAreInAsTheInningStarts()
    {
        TestRun test = teamOf(4, {.encore = false});
        test.stepUp();
        test.fold({Presence{cat, PresenceState::Away}, Presence{dan, PresenceState::Left}});
        test.bat(strokes::flyOut);
        test.stepUp();
        QCOMPARE(std::tuple(test.run().batter(), test.run().pool, test.run().bucket),
                 std::tuple(bob, 12, 4));

        test.clearInning();
        test.stepUp();
        QCOMPARE(std::tuple(test.run().pool, test.run().bucket), std::tuple(8, 8));
    }

    void aLongTurnPassesTheBatWithTheRestOfTheCount()
    {
        TestRun test = teamOf(4);
        test.content.batters.front().perks = {
            {.on = Trigger::Turn, .effect = Effect::Bucket, .amount = 5}};
        QVERIFY(!bucketOf(test, 5).turnOver);
        const PlayFeed last = test.bat(strokes::miss);
        QVERIFY(last.turnOver == TurnReason::Passed && !last.out);
        test.stepUp();
        const RunState &run = test.run();
        QCOMPARE(std::tuple(run.batter(), run.bucket, run.strikes, run.outsLeft),
                 std::tuple(bob, 3, 1, 12));

        TestRun smaller = teamOf(3, {}, test.content);
        QVERIFY(!bucketOf(smaller, 9).turnOver);
    }

    void aPerfectBucketPaysEachPlayerOnceAnInning()
    {
        TestRun test = teamOf(4, {.encore = false});
        for (int turn = 0; turn < 5; ++turn) {
            const PlayFeed last = bucketOf(test, 4);
            QCOMPARE(std::tuple(last.perfectBucket, last.coins, last.out),
                     std::tuple(turn < 4, int(turn < 4), true));
        }
        QCOMPARE(test.player().coins, test.content.tuning.shop.startingCoins + 1);
        QCOMPARE(std::ranges::count(test.room.feed, FeedKind::PerfectBucket, &FeedLine::kind), 1);

        test.stepUp();
        test.clearInning();
        QVERIFY(bucketOf(test, 4).perfectBucket);
    }

    void anyOtherPlaySpoilsABucket()
    {
        for (const Stroke &other : {strokes::single, strokes::take, strokes::foul}) {
            TestRun test = teamOf(4);
            test.bat(other);
            const PlayFeed last = bucketOf(test, 3);
            QCOMPARE(std::tuple(last.bucket, last.perfectBucket, last.coins),
                     std::tuple(0, false, 0));
        }
    }

    void aBucketOfTwoIsNotPerfect()
    {
        Content content = teamRules();
        content.tuning.bucket = 2;
        TestRun test = teamOf(1, {}, content);
        const PlayFeed last = bucketOf(test, 2);
        QCOMPARE(std::tuple(last.bucket, last.perfectBucket), std::tuple(0, false));
    }

    void theFirstOfANewOrderLeadsOff()
    {
        TestRun test = teamOf(4, {.encore = false});
        test.clearInning();
        test.closeShop();
        const PlayerIds order{dan, bob, ann, cat};
        QCOMPARE(test.send(ann, OrderChange{2, order}), Refusal::None);
        QCOMPARE(test.run().battingOrder(), order);

        PlayerIds batters;
        PlayerIds roster;
        for (const Seat &seat : test.room.roster.players)
            roster.push_back(seat.id);
        while (batters.size() < order.size())
            batters.push_back(test.bat(strokes::flyOut).batter);
        QCOMPARE(batters, order);
        QCOMPARE(roster, order);
    }

    void anOrderNamesEveryoneWhoHasNotLeftAndIsSetOnTheMap()
    {
        TestRun test = teamOf(4);
        test.fold({Presence{bob, PresenceState::Left}, Presence{cat, PresenceState::Away}});
        for (const PlayerIds &order :
             {PlayerIds{dan, ann}, {dan, cat, bob, ann}, {dan, dan, ann}, {ann, cat, dan}})
            QCOMPARE(test.send(ann, OrderChange{1, order}), Refusal::Stale);
        QCOMPARE(test.send(ann, OrderChange{2, {cat, dan, ann}}), Refusal::Stale);
        QCOMPARE(test.send(ann, OrderChange{1, {cat, dan, ann}}), Refusal::None);
        test.stepUp();
        QCOMPARE(test.run().batter(), dan);
        QCOMPARE(test.send(ann, OrderChange{1, {ann, cat, dan}}), Refusal::Stale);
    }

    void onlyWhoeverMayPlayBallSetsTheOrder()
    {
        TestRun test = teamOf(2);
        const auto may = [&](PlayerId sender) {
            return !CoopRules(test.content)
                        .decide(test.room, sender, OrderChange{1, {bob, ann}})
                        .events.empty();
        };
        QVERIFY(may(ann) && !may(bob));
        test.fold({Waiting{WaitKind::Anyone}});
        QVERIFY(may(bob));
    }

    void theRunKeepsItsBestPlay()
    {
        TestRun test = teamOf(2);
        QVERIFY(!test.bat(strokes::single).best);
        const PlayFeed best = test.bat();
        QVERIFY(best.best && !test.bat().best);
        QCOMPARE(test.run().bestPlay,
                 (BestPlay{ann, 1, best.points, best.distanceFt, best.distanceFt, Mult::of(1.25)}));
    }
};

HRD_SUITE(TestTeams)
#include "TestTeams.moc"

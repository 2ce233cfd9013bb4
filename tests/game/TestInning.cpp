#include "game/run/NewRun.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <set>

using namespace hrd::test;

/// Turns, outs, runners and the end of an inning, played in a real room.
class TestInning : public QObject
{
    Q_OBJECT

    /// First and Second are batting, toward a goal that they will not reach.
    struct LongInning : TestRoom
    {
        explicit LongInning(const std::string &firstBatter = "sunny", int goal = 900'000)
            : TestRoom(testContentWithGoal(goal), {.setup = {.seed = 7}})
        {
            join(Join{{"First", firstBatter}});
            join("Second").pressReady();
            playTo(Stage::Batting);
        }

        PlayFeed play(Try intent, int times = 1)
        {
            for (int count = 0; count < times; ++count)
                batter().bat(intent);
            return logged<PlayFeed>().back();
        }
    };

private slots:
    void theMapComesFromTheSeed()
    {
        std::set<std::string> orders;
        Content content = testContent();
        content.pitchers.push_back(content.pitchers.at(1));
        content.pitchers.back().id = "another";
        for (Seed seed = 0; seed < 30; ++seed) {
            const std::vector<Inning> map = newRun(content, {.seed = seed}, {}).innings;
            QCOMPARE(map, newRun(content, {.runId = "other", .seed = seed}, {Seat()}).innings);
            QCOMPARE(map.size(), 9U);
            for (std::size_t index = 0; index < map.size(); ++index) {
                QCOMPARE(map[index].boss, index % 3 == 2);
                QCOMPARE(map[index].pitcherId == "phantom", map[index].boss);
                QCOMPARE(map[index].goal, content.tuning.rookie.goals[index]);
            }
            orders.insert(map[1].pitcherId);
        }
        QCOMPARE(orders.size(), 2U);
    }

    void anOutPassesTheTurnAndTakesOneFromThePool()
    {
        LongInning room;
        const Points points = room.play(Try::HomeRun).points;
        QCOMPARE(room.play(Try::FlyOut).outcome, Outcome::Out);

        QCOMPARE(&room.batter(), &room.player("Second"));
        const TurnEnd end = room.logged<TurnEnd>().back();
        QCOMPARE(end,
                 (TurnEnd{room.player("First").id(), 1, points, 1, int(points), TurnReason::Out}));
        const TurnStart next = room.logged<TurnStart>().back();
        QCOMPARE(std::tuple(next.turn, next.teamScore, next.outsLeft, next.pool, next.bucket),
                 std::tuple(2, points, 7, 8, 8));
    }

    void threeStrikesOfAnyKindAreAnOut()
    {
        LongInning room;
        QCOMPARE(room.play(Try::Miss).distanceFt, 0);
        QCOMPARE(room.play(Try::Foul).verdict, Verdict::Foul);
        QCOMPARE(room.run().strikes, 2);
        const PlayFeed third = room.play(Try::Take);
        QCOMPARE(std::tuple(third.outcome, third.verdict, third.outsLeft),
                 std::tuple(Outcome::Out, Verdict::Take, 7));
    }

    void aHitClearsTheStrikes()
    {
        LongInning room;
        room.play(Try::Miss, 2);
        QCOMPARE(room.play(Try::Single).strikes, 0);
        room.play(Try::Miss, 2);
        QCOMPARE(room.play(Try::HomeRun).strikes, 0);
    }

    void eachRunnerAddsAQuarter()
    {
        LongInning room;
        QCOMPARE(room.play(Try::Single, 3).runners, 3);
        const PlayFeed fourth = room.play(Try::Single);
        QCOMPARE(std::tuple(fourth.outcome, fourth.verdict),
                 std::tuple(Outcome::Strike, Verdict::BasesFull));

        const PlayFeed slam = room.play(Try::HomeRun);
        QCOMPARE(slam.points, slam.distanceFt * 7 / 4);
        QCOMPARE(slam.tally.back().source, "runners");
        QCOMPARE(slam.runners, 0);
    }

    void runnersStayForTeammates()
    {
        LongInning room("sunny", 500);
        room.play(Try::Single, 2);
        room.play(Try::FlyOut);
        const PlayFeed homer = room.play(Try::HomeRun);
        QCOMPARE(homer.batter, room.player("Second").id());
        QCOMPARE(homer.points, homer.distanceFt * 3 / 2);
    }

    void anEmptyBucketIsAnOutAndItsLastBallStillCounts()
    {
        LongInning room;
        QVERIFY(!room.play(Try::HomeRun, 7).out);
        const PlayFeed last = room.play(Try::HomeRun);
        QCOMPARE(std::tuple(last.outcome, last.out, last.outsLeft),
                 std::tuple(Outcome::HomeRun, true, 7));
        QCOMPARE_GT(last.points, 0);
        QCOMPARE(&room.batter(), &room.player("Second"));
    }

    void aSecondLifeCostsThePoolNothingOnceAnInning()
    {
        LongInning room("pip");
        QVERIFY(room.play(Try::FlyOut).secondLife);
        QCOMPARE(room.logged<AtBatBegin>().back().outs, 2);
        QCOMPARE(std::tuple(room.run().outsLeft, room.run().bucket), std::tuple(8, 8));
        QCOMPARE(room.play(Try::FlyOut).batter, room.player("First").id());
        room.play(Try::FlyOut);

        QVERIFY(!room.play(Try::FlyOut).secondLife);
        QCOMPARE(room.logged<AtBatBegin>().back().outs, 1);
        QCOMPARE(room.run().outsLeft, 5);
    }

    void theGoalTakesNoOutAndTheNextInOrderLeadsOff()
    {
        TestRoom room({"First", "Second"}, TestRoom::Stage::Batting);
        room.batter().bat(Try::Single);
        room.clearInning();
        QCOMPARE(room.logged<TurnEnd>().back().reason, TurnReason::Goal);
        QCOMPARE(room.logged<RoundEnd>().back().outsLeft, 8);

        room.playTo(TestRoom::Stage::Batting);
        QCOMPARE(&room.batter(), &room.player("Second"));
        QCOMPARE(std::tuple(room.run().inning, room.run().runners, room.run().current().score),
                 std::tuple(2, 0, 0));
        QCOMPARE(room.logged<IntroProgress>().size(), 3U);
    }

    void thePoolRunningOutEndsTheRun()
    {
        LongInning room;
        const Points points = room.play(Try::HomeRun).points;
        room.loseInning();
        QCOMPARE(room.logged<RoundEnd>().back(), (RoundEnd{1, false, points, 0}));
        QCOMPARE(std::tuple(room.phase(), room.run().won(), room.run().totalScore()),
                 std::tuple(Phase::Over, false, points));
    }

    void theNinthInningEndsTheRunWithNoShop()
    {
        TestRoom room({"First"}, TestRoom::Stage::Map);
        for (int inning = 1; inning <= 9; ++inning)
            room.clearInning();
        QVERIFY(room.run().won());
        QCOMPARE(room.phase(), Phase::Over);
        QCOMPARE(room.logged<ShopOpen>().size(), 8U);
    }

    void aRightCallEarnsOneCoinAnInning()
    {
        LongInning room;
        TestPeer &caller = room.player("Second");
        const auto callAndHit = [&](Lane lane) {
            caller.send(Command(CallShot{.turn = 1, .lane = lane}));
            room.play(Try::HomeRun);
            return caller.player().coins;
        };
        QCOMPARE(callAndHit(Lane::Left), 4);
        QCOMPARE(callAndHit(Lane::Centre), 5);
        QCOMPARE(callAndHit(Lane::Centre), 5);

        room.player("First").send(Command(CallShot{.turn = 1}));
        QCOMPARE(room.logged<CallShot>().size(), 2U);
    }

    void twoPlayersCopiesOfAnItemEachCountForThemselves()
    {
        Content content = testContentWithGoal(900'000);
        Item counter{{"counter"}};
        counter.perks = {{.effect = Effect::Stack, .amount = 1},
                         {.effect = Effect::Stack, .amount = 10, .reach = Reach::Teammates}};
        content.items.push_back(counter);
        content.batters.front().kit = {counter.id};
        TestRoom room(content, {});
        room.join("First");
        room.join("Second").pressReady();
        room.playTo(TestRoom::Stage::Batting);

        room.batter().bat(Try::HomeRun);

        QCOMPARE(room.player("First").player().items.at(0).stacks, 1);
        QCOMPARE(room.player("Second").player().items.at(0).stacks, 10);
    }

    void practiceHasNoOutsAndThrowsTheChosenPitch()
    {
        TestRoom room(testContentWithGoal(300),
                      {.mode = Mode::Practice, .drill = PitchKind::Eephus});
        TestPeer &player = room.join("Solo", AccessRight::Owner);
        for (int count = 0; count < 12; ++count)
            player.bat(count % 2 == 0 ? Try::FlyOut : Try::HomeRun);
        QCOMPARE(room.logged<TurnStart>().size(), 1U);
        QCOMPARE(std::tuple(room.phase(), room.run().outsLeft), std::tuple(Phase::Batting, 8));
        QCOMPARE(room.logged<AtBatPitch>().back().thrown.kind, PitchKind::Eephus);
    }
};

HRD_SUITE(TestInning)
#include "TestInning.moc"

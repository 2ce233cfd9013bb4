#include "game/content/Pacing.h"
#include "game/run/PlayTimes.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestBatting : public QObject
{
    Q_OBJECT

    static const TurnDriver &awaitPitch(TestRoom &room, TestPeer &batter)
    {
        room.runUntil([&] { return batter.client().turn() && batter.client().turn()->pitch(); });
        return *batter.client().turn();
    }

    /// The same key presses, noticed only by frames that come `frame` apart.
    static std::pair<Swing, AtBatResult> keyedSwing(Millis frame, Millis delay = 0ms,
                                                    Millis lag = 0ms)
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &batter = room.batter();
        batter.setDelay(delay);
        Client &client = batter.client();
        client.setLag(lag);
        const TurnDriver &turn = awaitPitch(room, batter);
        const Instant release = turn.windUpStart() + idealSwingAt(*turn.pitch()) + 17ms + lag;
        const double toward = turn.pitch()->spot.x.raw < 0 ? -1 : 1;
        room.step = frame;
        const auto when = [&](Instant at) {
            room.runUntil([&] { return client.clock().at(room.now()) >= at; });
            return at;
        };
        client.batInput().startCharge(when(release - 640ms));
        client.batInput().steer(toward, when(release - 130ms));
        client.releaseCharge(when(release));
        room.advance(1s);
        return {room.logged<AtBatSwing>().at(0).input, room.logged<AtBatResult>().at(0)};
    }

    static std::vector<Event> playsAt(double timeScale, Millis step)
    {
        TestRoom room(testContentWithGoal(8000),
                      {.setup = {.seed = 9}, .timeScale = timeScale, .startAt = 2});
        room.step = step;
        room.join("First").autoplay({Skill::Expert, 1});
        room.join("Second").autoplay({Skill::Novice, 2});
        room.runUntil([&] { return room.phase() == Phase::Over; }, 1h);
        std::vector<Event> plays;
        for (const Entry &entry : room.log()) {
            if (std::holds_alternative<AtBatSwing>(entry.event)
                || std::holds_alternative<PlayFeed>(entry.event))
                plays.push_back(entry.event);
        }
        return plays;
    }

private slots:
    void theSameSwingGivesTheSameHitAtAnyFrameRateOrDelay()
    {
        const auto reference = keyedSwing(4ms);
        QVERIFY(reference.second.zone != Zone::Miss && reference.first.position.raw != 0);
        for (const Millis frame : {16ms, 50ms, 200ms})
            QVERIFY(keyedSwing(frame) == reference);
        QVERIFY(keyedSwing(16ms, 150ms) == reference);
        QVERIFY(keyedSwing(16ms, 0ms, 80ms) == reference);
    }

    void aSwingQueuedBehindAHitchStillCounts()
    {
        TestRoom room({"First"}, Stage::Batting);
        TestPeer &batter = room.batter();
        const TurnDriver &turn = awaitPitch(room, batter);
        const Instant at = turn.windUpStart() + idealSwingAt(*turn.pitch());
        room.step = timeOfTake(*turn.pitch()) + 200ms;
        room.advance(room.step);
        batter.client().tick(room.now());
        batter.client().slap(at);
        room.settle();
        QCOMPARE(room.logged<AtBatSwing>().at(0).timing, 0ms);
    }

    void noSwingComesFromADroppedChargeOrBeforeTheRelease()
    {
        TestRoom room({"First"}, Stage::Batting);
        Client &client = room.batter().client();
        const Instant windUp = awaitPitch(room, room.batter()).windUpStart();
        client.slap(windUp + 100ms);
        client.batInput().startCharge(windUp + 500ms);
        client.batInput().dropCharge();
        client.releaseCharge(windUp + 1500ms);
        room.advance(3s);
        QVERIFY(room.logged<AtBatSwing>().empty());
        QCOMPARE(room.logged<PlayFeed>().at(0).verdict, Verdict::Take);
    }

    void theBatterNeverWaitsForTheNetwork()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &batter = room.batter();
        batter.setDelay(1s);
        batter.bat(Try::HomeRun);
        const Event predicted = batter.got<Predicted>().back().event;
        QVERIFY(room.logged<PlayFeed>().empty());

        room.advance(2100ms);
        QVERIFY(Event(room.logged<PlayFeed>().at(0)) == predicted);
        QCOMPARE(batter.got<Resync>().size(), 1U);
    }

    void theServersNumbersStand()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &batter = room.batter();
        awaitPitch(room, batter);
        batter.send(Command(AtBatSwing{room.player("Second").id(), 1, 1, {.at = 950ms}, 0ms}));
        QCOMPARE(room.logged<AtBatSwing>().back().batter, batter.id());
        QCOMPARE_LT(room.logged<AtBatSwing>().back().timing, -500ms);
        QCOMPARE(room.logged<PlayFeed>().back().batter, batter.id());

        // That was not what this machine predicted, so it has dropped its copy, and plays on.
        QVERIFY(!batter.got<Resync>().back().fromSnapshot);
        batter.bat(Try::FlyOut);
        batter.send(Command(TurnEnd{batter.id(), 1, 99'999, 9, 999}));
        QCOMPARE(room.logged<TurnEnd>().back(),
                 (TurnEnd{batter.id(), 1, 0, 0, 0, TurnReason::Out}));
    }

    void theFirstTurnHasAWalkUpAndEachAThreeSecondPreRoll()
    {
        const auto waitForPitch = [](TestRoom &room) {
            const std::size_t before = room.logged<AtBatPitch>().size();
            room.runUntil([&] { return room.logged<AtBatPitch>().size() > before; });
            const auto begin =
                std::find_if(room.log().rbegin(), room.log().rend(), [](const Entry &entry) {
                    return std::holds_alternative<AtBatBegin>(entry.event);
                });
            return room.log().back().time - begin->time;
        };
        TestRoom room({"First", "Second"}, Stage::Batting);
        QCOMPARE(waitForPitch(room), pacing::walkUp + 3s);
        room.batter().bat(Try::FlyOut);
        QCOMPARE(waitForPitch(room), 3s);

        TestRoom solo(testContent(), {.mode = Mode::Solo});
        solo.join("Solo", AccessRight::Owner).client().setWalkUp(false);
        solo.playTo(Stage::Batting);
        QCOMPARE(waitForPitch(solo), 3s);
        solo.batter().bat(Try::FlyOut);
        QCOMPARE(waitForPitch(solo), pacing::soloPreRoll);
    }

    void posesComeThirtyASecondAtAnyScale()
    {
        for (const double scale : {1.0, 2.0}) {
            TestRoom room({"First", "Second"}, Stage::Batting, {.timeScale = scale});
            room.step = 4ms;
            room.advance(1s);
            const auto before = std::ssize(room.player("Second").got<AtBatPose>());
            room.advance(3s);
            QCOMPARE_LE(std::abs(std::ssize(room.player("Second").got<AtBatPose>()) - before - 90),
                        1);
            QVERIFY(room.player("First").got<AtBatPose>().empty());
        }
    }

    void botsMakeTheSamePlaysAtAnyScale()
    {
        const std::vector<Event> plays = playsAt(1, 30ms);
        QCOMPARE_GT(plays.size(), 60U);
        QVERIFY(playsAt(500, 7ms) == plays);
    }

    void theFeedKeepsEightLines()
    {
        TestRoom room({"First"}, Stage::Batting);
        for (int count = 0; count < 9; ++count)
            room.batter().bat(count == 0 ? Try::Single : Try::Miss);
        QCOMPARE(room.state().feed.size(), 8U);
        QCOMPARE(room.state().feed.front().verdict, Verdict::Miss);
    }
};

HRD_SUITE(TestBatting)
#include "TestBatting.moc"

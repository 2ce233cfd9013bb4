#include "game/content/Pacing.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestWaiting : public QObject
{
    Q_OBJECT

    /// True if the condition comes true just then, and no sooner.
    static bool happensAfter(TestRoom &room, Millis time, const std::function<bool()> &condition)
    {
        room.advance(time - 200ms);
        const bool early = condition();
        room.advance(400ms);
        return !early && condition();
    }

private slots:
    void theIntroHoldsOnlyTheFirstTurn()
    {
        TestRoom room({"First", "Second", "Third"}, Stage::Intro);
        QCOMPARE(room.run().outsLeft, 8);
        room.player("Second").send(Command(IntroDone()));
        room.player("Second").send(Command(IntroDone()));
        const std::vector reading{room.player("First").id(), room.player("Third").id()};
        QCOMPARE(room.logged<IntroProgress>().size(), 2U);
        QCOMPARE(room.logged<IntroProgress>().back(), (IntroProgress{1, 3, reading}));
        QCOMPARE(room.state().waiting.players, reading);

        room.player("First").send(Command(IntroDone()));
        QVERIFY(room.logged<TurnStart>().empty());
        room.player("Third").send(Command(IntroDone()));
        QCOMPARE(room.logged<TurnStart>().size(), 1U);
    }

    void theIntroEndsAtCameraTimePlusNinetySeconds()
    {
        TestRoom room({"First", "Second"}, Stage::Intro);
        QVERIFY(happensAfter(room, pacing::introCameraTime(2) + 90s,
                             [&] { return room.run().turn.has_value(); }));
    }

    void aGateOpensOnceWhenItsLastPlayerGoes()
    {
        const std::vector<std::function<void(TestRoom &)>> waysToGo{
            [](TestRoom &room) { room.player("Second").leave(); },
            [](TestRoom &room) {
                room.host().send(LobbyRequest(Kick{room.player("Second").id()}));
            },
            [](TestRoom &room) {
                room.player("Second").cut();
                room.advance(15s);
            }};
        for (const auto &go : waysToGo) {
            TestRoom intro({"First", "Second"}, Stage::Intro);
            intro.player("First").send(Command(IntroDone()));
            go(intro);
            QCOMPARE(intro.logged<TurnStart>().size(), 1U);

            TestRoom shop({"First", "Second"}, Stage::Shop);
            shop.player("First").pressReady();
            go(shop);
            QCOMPARE(std::tuple(shop.phase(), shop.run().inning), std::tuple(Phase::Map, 2));
        }
    }

    void spectatorsHoldNothingUp()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        const RoomState before = room.state();
        room.watch("Goes").leave();
        room.watch("Stays");
        QVERIFY(room.state() == before);
        room.playTo(Stage::Map);
        QCOMPARE(room.phase(), Phase::Map);
    }

    void aLateOrRepeatedReadyIsIgnored()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        room.playTo(Stage::Map);
        room.clearInning();
        room.player("First").send(Command(ShopReady{1}));
        QVERIFY(room.run().shop.ready.empty());
        room.player("First").pressReady();
        const std::int64_t seq = room.state().seq;
        room.player("First").pressReady();
        QCOMPARE(room.state().seq, seq);
        QCOMPARE(room.run().shop,
                 (ReadyState{{room.player("First").id()}, {room.player("Second").id()}}));
    }

    void shoppersHaveNinetySecondsFromTheFirstReady()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        room.advance(200s);
        room.player("First").pressReady();
        QCOMPARE(room.state().waiting,
                 (Waiting{WaitKind::Shop, {room.player("Second").id()}, room.state().time + 90s}));
        QVERIFY(happensAfter(room, 90s, [&] { return room.phase() == Phase::Map; }));
    }

    void theHostCanSwitchTheShopTimerOff()
    {
        TestRoom room({"First", "Second"}, Stage::Shop, {.setup = {.shopTimer = false}});
        room.player("First").pressReady();
        room.advance(200s);
        QCOMPARE(room.phase(), Phase::Shop);
    }

    void limitsStayInRealTimeOnAFasterClock()
    {
        TestRoom room({"First", "Second"}, Stage::Map, {.timeScale = 100});
        QVERIFY(
            happensAfter(room, 60s, [&] { return room.state().waiting.kind == WaitKind::Anyone; }));
    }

    void anyoneMayPlayBallAfterAMinuteOrWithTheHostAway()
    {
        TestRoom room({"Host", "Guest"}, Stage::Map);
        const auto guestPresses = [](TestRoom &in) {
            in.player("Guest").send(Command(PlayBall{1}));
            return in.phase() != Phase::Map;
        };
        QVERIFY(happensAfter(room, 60s, [&] { return guestPresses(room); }));

        TestRoom dropped({"Host", "Guest"}, Stage::Map);
        dropped.host().cut();
        dropped.advance(15s);
        QVERIFY(guestPresses(dropped));
    }

    void aBatterHasThirtySecondsOfPausesInATurn()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &batter = room.batter();
        const auto pause = [&] {
            batter.client().setPaused(true);
            room.runUntil([&] { return room.state().waiting.kind == WaitKind::Batter; });
        };
        pause();
        QCOMPARE(room.player("Second").room().waiting.players, std::vector{batter.id()});
        room.advance(20s);
        batter.client().setPaused(false);
        batter.bat(Try::Miss);
        pause();
        QVERIFY(happensAfter(room, 10s, [&] { return room.run().batter() != batter.id(); }));
        QCOMPARE(room.logged<TurnEnd>().back().reason, TurnReason::Away);
        QCOMPARE(room.run().outsLeft, 8);
        QVERIFY(batter.got<LinkChanged>().empty());
    }

    void aPauseBeginsAfterThePitchInFlight()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.runUntil([&] { return room.run().turn->pitch.has_value(); });
        room.batter().client().setPaused(true);
        room.advance(15s);
        QCOMPARE(std::tuple(room.run().turn->pitches, room.run().strikes), std::tuple(1, 1));
    }

    void aBatterWhoSendsNothingIsWaitedForThenPassed()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &batter = room.batter();
        batter.setStalled(true);
        room.afterStep = [&] {
            room.server().receive(batter.peerId(), Notice(Ping()), room.now());
        };
        room.runUntil([&] { return room.state().waiting.kind == WaitKind::Batter; });
        QVERIFY(happensAfter(room, 30s, [&] { return room.run().batter() != batter.id(); }));
    }

    void theNextBatterTakesOverTheCount()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &first = room.batter();
        first.bat(Try::Miss);
        first.bat(Try::Miss);
        first.cut();
        room.runUntil([&] { return room.state().waiting.kind == WaitKind::Reconnect; }, 5s);
        QVERIFY(happensAfter(room, 10s, [&] { return room.run().batter() != first.id(); }));
        QCOMPARE(std::tuple(room.run().strikes, room.run().bucket, room.run().outsLeft),
                 std::tuple(2, 6, 8));

        room.batter().bat(Try::Miss);
        QCOMPARE(room.run().outsLeft, 7);
    }

    void someoneAwayIsSkippedUntilTheyComeBack()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        TestPeer &first = room.batter();
        first.client().setPaused(true);
        room.runUntil([&] { return room.run().batter() != first.id(); });
        room.batter().bat(Try::FlyOut);
        QCOMPARE(&room.batter(), &room.player("Second"));

        first.client().setPaused(false);
        first.client().comeBack();
        room.batter().bat(Try::FlyOut);
        QCOMPARE(&room.batter(), &first);
    }

    void timeStopsPitchesAndLimitsUntilItsCallerOrTheHostResumes()
    {
        TestRoom room({"Host", "Caller", "Other"}, Stage::Batting);
        room.player("Caller").send(Command(TimeCall{.called = true}));
        room.player("Other").send(Command(TimeCall{.called = false}));
        room.advance(100s);
        QVERIFY(room.logged<AtBatPitch>().empty());
        room.host().send(Command(TimeCall{.called = false}));
        room.clearInning();
        QVERIFY(room.logged<Presence>().empty());

        room.host().pressReady();
        room.advance(30s);
        room.player("Caller").send(Command(TimeCall{.called = true}));
        room.advance(100s);
        QVERIFY(!room.state().waiting.deadline);
        room.player("Caller").send(Command(TimeCall{.called = false}));
        QVERIFY(happensAfter(room, 60s, [&] { return room.phase() == Phase::Map; }));
    }

    void theRunEndsUnpaidWhenAllAreAwayForTenMinutes()
    {
        TestRoom room({"First"}, Stage::Batting);
        room.step = 100ms;
        TestPeer &player = room.batter();
        player.client().setPaused(true);
        room.runUntil([&] { return room.state().waiting.kind == WaitKind::Everyone; });
        QVERIFY(happensAfter(room, 600s, [&] { return !room.state().run; }));
        QCOMPARE(player.ending(), "Everyone was away for ten minutes");
        QVERIFY(player.got<RunOver>().empty());
    }

    void soloNeverTimesOut()
    {
        TestRoom room(testContent(), {.mode = Mode::Solo});
        room.step = 500ms;
        TestPeer &player = room.join("Solo", AccessRight::Owner);
        room.playTo(Stage::Intro);
        room.advance(20min);
        QCOMPARE(room.phase(), Phase::Intro);
        room.playTo(Stage::Batting);
        player.client().setPaused(true);
        room.advance(20min);
        QCOMPARE(room.run().batter(), player.id());
    }

    void aServerThatDoesNotAnswerIsTriedForThirtySeconds()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        TestPeer &guest = room.player("Second");
        guest.cut();
        room.runUntil([&] { return !guest.got<LinkChanged>().empty(); }, 5s);
        QVERIFY(happensAfter(room, 30s, [&] { return guest.client().hasEnded(); }));
        QCOMPARE(guest.ending(), "The connection to the host was lost");
        QVERIFY(guest.got<RunOver>().empty());
    }
};

HRD_SUITE(TestWaiting)
#include "TestWaiting.moc"

#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestJoining : public QObject
{
    Q_OBJECT

    /// A spectator is served by the audience, or with the play code by the room itself.
    static void addBothCodes()
    {
        QTest::addColumn<AccessRight>("right");
        QTest::addRow("watch code") << AccessRight::Watch;
        QTest::addRow("play code") << AccessRight::Play;
    }

private slots:
    void anotherBuildIsRefusedWithBothValues_data() { addBothCodes(); }
    void anotherBuildIsRefusedWithBothValues()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First"}, Stage::Lobby);
        const Hello ours = room.hello();
        const auto refusal = [&](std::string Hello::*field) {
            Hello theirs = ours;
            theirs.*field = "other";
            return room.join({{"Guest"}}, right, theirs).ending();
        };
        QCOMPARE(refusal(&Hello::protocol), "The host refused: different game version (host "
                                                + std::string(protocolName) + ", you other)");
        QCOMPARE(refusal(&Hello::version),
                 "The host refused: different game version (host " + ours.version + ", you other)");
        QCOMPARE(refusal(&Hello::fingerprint), "The host refused: different message layout (host "
                                                   + ours.fingerprint + ", you other)");
        QCOMPARE(refusal(&Hello::contentHash),
                 "The host refused: different game content (host test-content, you other)");
        QCOMPARE(room.player("Guest").got<Ended>().back().ending, Ending::NeverIn);
        QCOMPARE(room.state().roster.players.size(), 1U);
    }

    void theWatchCodeNeverTakesASeat()
    {
        TestRoom room({"First"}, Stage::Lobby);
        TestPeer &watcher = room.join(
            Join{{"Watcher"}, true, room.player("First").client().claim()}, AccessRight::Watch);
        watcher.send(LobbyRequest(ChangePlace{true}));
        QCOMPARE(watcher.got<Joined>().back().standing, Standing::WatchCode);
        QCOMPARE(watcher.id(), nobody);
        QVERIFY(room.player("First").ending().empty());
    }

    void aFifthPlayerWatchesUntilASeatIsFree()
    {
        TestRoom room({"A", "B", "C", "D"}, Stage::Lobby);
        TestPeer &fifth = room.join("E");
        QCOMPARE(fifth.got<Joined>().back().standing, Standing::RoomFull);
        room.player("B").leave();
        QCOMPARE(room.state().seat(fifth.id())->slot, 1);
    }

    void aLatecomerSitsAtTheNextShopWithBackPay()
    {
        TestRoom room({"First"}, Stage::Shop);
        room.playTo(Stage::Batting);
        TestPeer &late = room.join("Late");
        QCOMPARE(late.got<Joined>().back().standing, Standing::RunBegun);

        room.clearInning();
        QCOMPARE(late.player().coins, room.player("First").player().coins);
        QCOMPARE(late.player().stall.offers.size(), 4U);
        QCOMPARE(room.run().shop.shopping.size(), 2U);
        room.playTo(Stage::Batting);
        QCOMPARE(&room.batter(), &late);
    }

    void aLatecomerTakesABotsSeat()
    {
        TestRoom room({"A", "B", "C"}, Stage::Lobby);
        room.host().send(LobbyRequest(AddBot()));
        room.advance(100ms);
        room.playTo(Stage::Batting);
        TestPeer &late = room.join("Late");
        room.clearInning();
        QCOMPARE(room.player("Bot").ending(), "A player took this seat");
        QCOMPARE(room.state().roster.players.back().id, late.id());
    }

    void aSnapshotAfterAnyEventLeadsToTheSameState()
    {
        TestRoom room(testContentWithGoal(1200),
                      {.setup = {.seed = 4}, .timeScale = 50, .startAt = 2});
        room.join("First").autoplay({Skill::Average});
        room.join("Second").autoplay({Skill::Novice});
        room.runUntil([&] { return room.phase() == Phase::Over; });
        QCOMPARE_GT(room.log().size(), 200U);

        RoomState folded;
        for (std::size_t count = 0; count < room.log().size(); ++count) {
            apply(folded, room.log()[count]);
            const Message message = decode(encode(Notice(Snapshot{folded}))).message.value();
            RoomState late = messageAs<Notice, Snapshot>(message)->room;
            for (std::size_t later = count + 1; later < room.log().size(); ++later)
                apply(late, room.log()[later]);
            QVERIFY(late == room.state());
        }
    }

    void aNewConnectionTakesTheSeatFromADeadOne()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        TestPeer &dead = room.player("Second");
        const Player before = dead.player();
        dead.cut();
        TestPeer &fresh = room.join(Join{{"Second"}, true, dead.client().claim()});
        QVERIFY(fresh.player() == before);

        room.advance(20s);
        QCOMPARE(room.state().seat(fresh.id())->presence, PresenceState::Here);
    }

    void aTokenIsNoGoodInAnotherRun()
    {
        TestRoom room({"First", "Second"}, Stage::Map);
        SeatClaim claim = room.player("Second").client().claim();
        claim.runId = "another run";
        QCOMPARE(room.join(Join{{"Thief"}, true, claim}).ending(),
                 "The host refused: that seat is not part of the run in this room");
        QVERIFY(room.player("Second").ending().empty());
    }

    void theLogHoldsNoToken()
    {
        TestRoom room({"First"}, Stage::Shop);
        const std::string token = room.host().client().claim().token;
        QVERIFY(!token.empty()
                && encode(Notice(Snapshot{room.state()})).find(token) == std::string::npos);
    }

    void messagesOutOfTurnChangeNothing_data() { addBothCodes(); }
    void messagesOutOfTurnChangeNothing()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.runUntil([&] { return room.run().turn->pitch.has_value(); });
        TestPeer &watcher = room.join(Join{{"Watcher"}, false}, right);
        const RoomState before = room.state();
        const PlayerId batter = room.run().batter();
        const std::vector<Message> messages{
            Command(AtBatSwing{batter, 1, 1}),
            Command(AtBatTake{1, 1}),
            Command(AtBatPitch{batter, 1, 2, *room.run().turn->pitch}),
            Command(TurnEnd{batter, 1, 9999}),
            Command(PlayBall{1}),
            Command(ShopReady{1}),
            LobbyRequest(Kick{batter}),
            LobbyRequest(Setup{"harbor-yard"}),
            LobbyRequest(BackToLobby()),
            Notice(Pause{true}),
            Notice(Snapshot()),
            Entry{before.seq + 1, {}, RoundEnd{1, true}}};
        for (const Message &message : messages) {
            watcher.send(message);
            room.player("Second").send(message);
        }
        QVERIFY(room.state() == before);
    }

    void aFloodDropsThatPeerAlone()
    {
        TestRoom room({"First", "Second"}, Stage::Lobby);
        for (int count = 0; count < 300; ++count)
            room.player("Second").send(Command(IntroDone()));
        QCOMPARE(room.player("Second").ending(),
                 "The server dropped this connection: it sends too many messages");
        QCOMPARE(room.logLines(),
                 std::vector<std::string>{"Dropped a peer: it sends too many messages"});
        QVERIFY(room.player("First").ending().empty());
    }

    void aPeerThatNeverSaysHelloIsDroppedInTime_data() { addBothCodes(); }
    void aPeerThatNeverSaysHelloIsDroppedInTime()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First"}, Stage::Lobby);
        TestPeer &slow = room.join(Join{{"Slow"}, false}, right);
        slow.client().linkClosed("", false, room.now());
        room.settle();
        slow.setDelay(1h);
        const RoomState before = room.state();
        room.advance(5s);
        QCOMPARE(room.logLines(), std::vector<std::string>{"Dropped a peer: it has gone silent"});
        QVERIFY(room.state() == before);
    }

    void aSlowReaderLosesPosesThenEventsThenItsPlace_data() { addBothCodes(); }
    void aSlowReaderLosesPosesThenEventsThenItsPlace()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First"}, Stage::Batting);
        TestPeer &slow = room.join(Join{{"Slow"}, false}, right);
        room.noteBacklog(slow.peerId(), 20'000);
        room.batter().bat(Try::Miss);
        QVERIFY(slow.got<AtBatPose>().empty() && slow.room() == room.state());

        room.noteBacklog(slow.peerId(), 300'000);
        room.batter().bat(Try::Single);
        QCOMPARE_LT(slow.room().seq, room.state().seq);
        room.noteBacklog(slow.peerId(), 0);
        room.settle();
        QVERIFY(slow.room() == room.state());

        // Even in a room where nothing happens, the answers to its pings must not pile up.
        room.host().send(Command(TimeCall{.called = true}));
        room.noteBacklog(slow.peerId(), 300'000);
        // Its own side would give up first, were it not for what is still in the pipe.
        room.afterStep = [&] { slow.client().receive(Notice(Cheer()), room.now()); };
        room.runUntil([&] { return !room.logLines().empty(); }, 25s);
        QCOMPARE(room.logLines().back(), "Dropped a peer: it reads too slowly");
    }

    void aSpectatorWhoMissedTheEndStillSeesIt_data() { addBothCodes(); }
    void aSpectatorWhoMissedTheEndStillSeesIt()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First"}, Stage::Batting);
        TestPeer &cutOff = room.join(Join{{"Cut off"}, false}, right);
        TestPeer &slow = room.join(Join{{"Slow"}, false}, right);
        while (room.run().outsLeft > 1)
            room.batter().bat(Try::FlyOut);
        cutOff.cut();
        cutOff.setStalled(true);
        room.noteBacklog(slow.peerId(), 300'000);
        room.afterStep = [&] { slow.client().receive(Notice(Cheer()), room.now()); };
        room.loseInning();
        const RunState ending = room.run();
        room.host().send(LobbyRequest(BackToLobby()));
        QVERIFY(cutOff.got<RunOver>().empty() && slow.got<RunOver>().empty());

        room.noteBacklog(slow.peerId(), 0);
        cutOff.reset();
        cutOff.mend();
        cutOff.setStalled(false);
        room.advance(1s);
        for (const TestPeer *spectator : {&cutOff, &slow}) {
            QCOMPARE(spectator->got<RunOver>().size(), 1U);
            QVERIFY(spectator->got<RunOver>().back().run == ending
                    && spectator->room() == room.state());
        }
        QVERIFY(room.join(Join{{"Newcomer"}, false}, right).got<RunOver>().empty());
    }

    void theStandsHaveALimit_data() { addBothCodes(); }
    void theStandsHaveALimit()
    {
        QFETCH(AccessRight, right);
        TestRoom room({"First"}, Stage::Lobby, {.maxSpectators = 1});
        room.join(Join{{"One"}, false}, right);
        QCOMPARE(room.join(Join{{"Two"}, false}, right).ending(),
                 "The host refused: the room is full");
        QCOMPARE(room.join(Join{{"Three"}, false},
                           right == AccessRight::Play ? AccessRight::Watch : AccessRight::Play)
                     .ending(),
                 "The host refused: the room is full");
        QVERIFY(room.join("Player").id() != nobody);
    }
};

HRD_SUITE(TestJoining)
#include "TestJoining.moc"

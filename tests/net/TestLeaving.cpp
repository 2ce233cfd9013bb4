#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestLeaving : public QObject
{
    Q_OBJECT

    /// The host's window is the server.
    struct WindowRoom : TestRoom
    {
        explicit WindowRoom(Stage stage)
            : TestRoom(testContentWithGoal(300), {.setup = {.seed = 7}})
        {
            join("Host", AccessRight::Owner);
            join("Guest").pressReady();
            join("Third").pressReady();
            playTo(stage);
        }
    };

private slots:
    void aPlayerWhoLeavesOffTurnIsOutOfTheOrder()
    {
        TestRoom room({"First", "Second", "Third"}, Stage::Batting);
        room.player("Second").leave();
        const FeedLine line = room.player("Third").room().feed.back();
        QCOMPARE(std::tuple(line.kind, line.name),
                 std::tuple(FeedKind::Left, std::string("Second")));
        room.batter().bat(Try::FlyOut);
        QCOMPARE(&room.batter(), &room.player("Third"));
    }

    void aBatterWhoLeavesCostsNoOut()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.batter().leave();
        QCOMPARE(room.logged<TurnEnd>().back().reason, TurnReason::Left);
        QCOMPARE(std::tuple(room.run().batter(), room.run().outsLeft),
                 std::tuple(room.player("Second").id(), 8));
    }

    void aPlayCountsIfItsBatterLeavesBeforeTheBallLands()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.batter().bat(Try::HomeRun);
        room.player("First").leave();
        QCOMPARE(room.phase(), Phase::Shop);

        TestRoom out({"First", "Second"}, Stage::Batting);
        out.batter().bat(Try::FlyOut);
        out.player("First").leave();
        QCOMPARE(std::tuple(out.run().batter(), out.run().outsLeft),
                 std::tuple(out.player("Second").id(), 7));
    }

    void theHostLeavingEndsTheRunUnpaid()
    {
        for (const Stage stage : {Stage::Map, Stage::Batting, Stage::Shop}) {
            WindowRoom room(stage);
            room.player("Host").leave();
            QCOMPARE(room.player("Guest").ending(), "The host left the game");
            QVERIFY(room.player("Guest").got<RunOver>().empty());
        }
    }

    void theHostLeavingAfterTheEndChangesNothing()
    {
        WindowRoom room(Stage::Batting);
        room.loseInning();
        const std::string hash = stateHash(room.run());
        room.player("Third").leave();
        room.player("Host").leave();
        QCOMPARE(room.player("Guest").got<RunOver>().size(), 1U);
        QCOMPARE(stateHash(room.player("Guest").run()), hash);
    }

    void onAServerTheLeadPassesOn()
    {
        TestRoom room({"First", "Second", "Third"}, Stage::Map);
        room.player("First").leave();
        QCOMPARE(&room.host(), &room.player("Second"));
        room.clearInning();
        QCOMPARE(room.phase(), Phase::Shop);
    }

    void withOnlySpectatorsLeftTheRunEndsAndNoneStarts()
    {
        TestRoom room({"First"}, Stage::Batting);
        TestPeer &watcher = room.watch("Watcher");
        room.player("First").leave();
        watcher.send(LobbyRequest(RequestStart()));
        QCOMPARE(watcher.got<RunAbandoned>().size(), 1U);
        QVERIFY(!room.state().run && watcher.got<RunOver>().empty());
    }

    void aDroppedPlayerComesBackByThemselves()
    {
        TestRoom room({"First", "Second"}, Stage::Shop);
        TestPeer &second = room.player("Second");
        second.send(
            Command(ShopRequest{1, Deal::Buy, second.player().stall.offers.front().itemId}));
        const Player before = second.player();
        second.cut();
        room.advance(5s);
        QCOMPARE(room.host().room().seat(second.id())->presence, PresenceState::Reconnecting);
        room.advance(15s);
        QCOMPARE(room.host().room().seat(second.id())->presence, PresenceState::Away);

        second.mend();
        room.advance(1s);
        QVERIFY(second.player() == before && second.room() == room.state());
    }

    void aPitchThatWasCutOffIsReplaced()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.runUntil([&] { return room.run().turn->pitch.has_value(); });
        room.batter().reset();
        room.advance(100ms);
        room.batter().bat(Try::Miss);
        QCOMPARE(std::tuple(room.run().turn->pitches, room.run().strikes, room.run().bucket),
                 std::tuple(2, 1, 7));
    }

    void someoneCutOffAtTheEndStillLearnsTheResult()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        while (room.run().outsLeft > 1)
            room.batter().bat(Try::FlyOut);
        TestPeer &last = room.batter();
        TestPeer &other =
            &last == &room.player("First") ? room.player("Second") : room.player("First");
        const PlayerId otherId = other.id();
        other.cut();
        room.loseInning();
        const std::string hash = stateHash(room.run());
        last.send(LobbyRequest(BackToLobby()));

        other.mend();
        room.advance(6s);
        QCOMPARE(other.got<RunOver>().size(), 1U);
        QCOMPARE(std::tuple(other.got<RunOver>()[0].me, stateHash(other.got<RunOver>()[0].run)),
                 std::tuple(otherId, hash));
        QVERIFY(room.state().seat(other.id()));
    }

    void anyPlayerCanResumeFromTheirOwnRecord()
    {
        WindowRoom old(Stage::Shop);
        old.playTo(Stage::Batting);
        old.batter().bat(Try::FlyOut);
        old.player("Host").leave();
        const RoomState record = old.player("Third").room();

        TestRoom room(old.content(), {}, record);
        TestPeer &host = room.join(Join{{"Third"}, true, old.player("Third").client().claim()},
                                   AccessRight::Owner);
        room.advance(60s);
        QCOMPARE(std::tuple(room.state().roster.host, room.run().timeCaller),
                 std::tuple(host.id(), host.id()));
        for (const char *name : {"Guest", "Host"}) {
            TestPeer &back = room.join(Join{{name}, true, old.player(name).client().claim()});
            QVERIFY(back.player() == *record.run->player(old.player(name).id()));
        }
        QCOMPARE(room.run().timeCaller, nobody);
        QCOMPARE(room.run().outsLeft, 7);
        room.loseInning();
        QCOMPARE(room.player("Guest").got<RunOver>().at(0).run.setup.runId,
                 record.run->setup.runId);
    }

    void botsKeepTheirSkillInAResumedRun()
    {
        TestRoom old(testContentWithGoal(300), {});
        TestPeer &host = old.join("Host", AccessRight::Owner);
        host.send(LobbyRequest(AddBot{Skill::Expert}));
        host.send(LobbyRequest(AddBot{Skill::Novice}));
        old.runUntil([&] { return old.state().notReady().empty(); });
        old.playTo(Stage::Map);

        Room resumed(
            old.content(), old.hello(), {}, [] { return "secret"; }, old.now(), host.room());
        QVERIFY(resumed.takeOutput().botsWanted == (std::vector{Skill::Expert, Skill::Novice}));
    }

    void noNumberOfVisitorsShutsARun()
    {
        TestRoom room({"First"}, Stage::Shop);
        for (int count = 0; count < 60; ++count) {
            TestPeer &visitor = room.join("Visitor");
            QVERIFY(room.run().player(visitor.id()));
            visitor.leave();
        }
    }

    void loadingASoloRunCannotUndoAnOut()
    {
        TestRoom old(testContent(), {.mode = Mode::Solo});
        TestPeer &player = old.join("Solo", AccessRight::Owner);
        old.playTo(Stage::Batting);
        player.bat(Try::FlyOut);

        TestRoom room(testContent(), {.mode = Mode::Solo}, player.room());
        room.join(Join{{"Solo"}, true, player.client().claim()}, AccessRight::Owner).bat(Try::Miss);
        QCOMPARE(
            std::tuple(room.run().outsLeft, room.run().turn->start.turn, room.run().timeCaller),
            std::tuple(7, 2, nobody));
    }
};

HRD_SUITE(TestLeaving)
#include "TestLeaving.moc"

#include "game/run/Rewards.h"
#include "tests/harness/Harness.h"
#include "tests/net/TeamRooms.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// The waits for a catch, an encore and extra innings each have a name and a limit.
class TestTeamWaits : public QObject
{
    Q_OBJECT

    using Stage = TestRoom::Stage;
    static constexpr int farGoal = 1'000'000;

    static RoomOptions quickly() { return {.setup = {.encore = false}, .timeScale = 20}; }

    /// Each takes "Second" out of the room.
    static std::vector<std::function<void(TestRoom &)>> waysToGo()
    {
        return {[](TestRoom &room) { room.player("Second").leave(); },
                [](TestRoom &room) {
                    room.host().send(LobbyRequest(Kick{room.player("Second").id()}));
                },
                [](TestRoom &room) {
                    TestPeer &peer = room.player("Second");
                    peer.setStalled(true);
                    peer.reset();
                    room.settle();
                }};
    }

    static int correctionsOf(const TestPeer &peer)
    {
        return int(std::ranges::count(peer.got<Resync>(), false, &Resync::fromSnapshot));
    }

    static void holdForACatch(TeamRoom &room)
    {
        room.batter().bat(Try::HomeRun);
        for (int strikes = 0; strikes < 3; ++strikes)
            room.batter().bat(Try::Miss);
        room.waitFor(WaitKind::Catch);
    }

    /// Returns whoever has the first.
    static TestPeer &startEncores(TeamRoom &room)
    {
        room.batter().bat(Try::HomeRun);
        room.runUntil([&] { return room.run().isInEncores(); });
        return room.batter();
    }

    /// A bot plays for everyone who is connected, and leaves the results alone.
    static void win(TeamRoom &room)
    {
        for (const char *name : {"First", "Second"})
            room.player(name).autoplay({Skill::Expert});
        room.runUntil([&] { return room.phase() == Phase::Over; });
        for (const char *name : {"First", "Second"})
            room.player(name).stopAutoplay();
        QVERIFY(room.run().won());
    }

private slots:
    void aTurnWaitsThreeSecondsForACatch()
    {
        TeamRoom room({"First", "Second", "Third"}, Stage::Batting, farGoal);
        holdForACatch(room);
        const Waiting expected{
            WaitKind::Catch, {room.player("Second").id()}, room.state().time + 3s};
        QCOMPARE(room.player("Third").room().waiting, expected);
        QVERIFY(room.happensAfter(3s, [&] { return room.run().turn.has_value(); }));
        QVERIFY(!room.logged<Catch>().back().caught);
        QCOMPARE(room.state().waiting, Waiting());
        QVERIFY(room.logged<Presence>().empty());
    }

    void aCatchOverASlowLinkIsJudgedByItsOwnTimingAndImprovesTheNextTurn()
    {
        TeamRoom room({"First", "Second"}, Stage::Batting, farGoal);
        holdForACatch(room);
        TestPeer &holder = room.player("Second");
        holder.setDelay(900ms);
        holder.send(Command(Catch{room.run().catches.chances.at(0), 100ms}));
        QVERIFY(room.happensAfter(900ms, [&] { return room.run().turn.has_value(); }));
        holder.bat(Try::HomeRun);
        room.advance(2s);
        QCOMPARE(room.logged<PlayFeed>().back().tally.at(0).source, std::string(caughtBallSource));
        QCOMPARE(correctionsOf(holder), 0);
    }

    void theWaitForACatchEndsWhenItsPlayerGoes()
    {
        for (const auto &go : waysToGo()) {
            TeamRoom room({"First", "Second", "Third"}, Stage::Batting, farGoal);
            holdForACatch(room);
            go(room);
            QVERIFY(room.run().turn && room.state().waiting.kind != WaitKind::Catch);
        }
    }

    void timeStopsTheWaitForACatchAndALatecomerSeesIt()
    {
        TeamRoom room({"First", "Second"}, Stage::Batting, farGoal);
        holdForACatch(room);
        room.host().send(Command(TimeCall{.called = true}));
        room.advance(20s);
        QCOMPARE(room.join("Late").room().waiting,
                 (Waiting{WaitKind::Catch, {room.player("Second").id()}}));
        room.host().send(Command(TimeCall{.called = false}));
        QVERIFY(room.happensAfter(3s, [&] { return room.run().turn.has_value(); }));
    }

    void anEncoreIsWaitedForLikeAnyTurn()
    {
        TeamRoom room({"First", "Second", "Third"}, Stage::Batting, 300);
        TestPeer &batter = startEncores(room);
        batter.client().setPaused(true);
        room.waitFor(WaitKind::Batter);
        QCOMPARE(room.state().waiting.players, std::vector{batter.id()});
        QVERIFY(room.happensAfter(
            30s, [&] { return room.run().batter() == room.player("Third").id(); }));
        QVERIFY(room.run().isInEncores());
    }

    void anEncoreThatIsPlayedHoldsNobodyUpAndIsNeverCorrected()
    {
        TeamRoom room({"First", "Second", "Third"}, Stage::Batting, 300);
        startEncores(room).setDelay(300ms);
        const std::size_t waits = room.logged<Waiting>().size();
        room.runUntil([&] { return room.phase() == Phase::Shop; });
        QCOMPARE(std::ranges::count_if(room.logged<TurnStart>(), &TurnStart::encore), 2);
        QCOMPARE(room.logged<Waiting>().size(), waits + 1);
        QCOMPARE(correctionsOf(room.player("Second")) + correctionsOf(room.player("Third")), 0);
    }

    void theShopOpensWhenTheLastEncoresPlayerGoes()
    {
        for (const auto &go : waysToGo()) {
            TeamRoom room({"First", "Second"}, Stage::Batting, 300);
            startEncores(room).bat(Try::HomeRun);
            go(room);
            room.runUntil([&] { return room.phase() == Phase::Shop; }, 11s);
            QVERIFY(!room.player("First").player().stall.offers.empty());
        }
    }

    void aPlayerWhoDropsFinishesTheirEncore()
    {
        TeamRoom room({"First", "Second"}, Stage::Batting, 300);
        TestPeer &batter = startEncores(room);
        const int coins = batter.player().coins;
        batter.bat(Try::HomeRun);
        batter.reset();
        room.settle();
        room.clearInning();
        QCOMPARE(std::ranges::count(room.logged<PlayFeed>(), batter.id(), &PlayFeed::batter), 3);
        QCOMPARE(batter.player().coins, coins + 2 + batter.player().pay.total());
    }

    void aLatecomerIsSeatedAfterTheEncoresAndGetsNone()
    {
        TeamRoom room({"First", "Second"}, Stage::Batting, 300);
        startEncores(room);
        const TestPeer &late = room.join("Late");
        QVERIFY(late.id() == nobody && late.run().isInEncores());
        room.clearInning();
        QCOMPARE(std::ranges::count(room.run().shop.shopping, late.id()), 1);
        QCOMPARE(room.logged<TurnStart>().size(), 2U);
    }

    void extraInningsStartOnceEveryPersonHasSaidSo()
    {
        TeamRoom room({"First", "Second"}, Stage::Lobby, 100, quickly());
        room.host().send(LobbyRequest(AddBot()));
        room.runUntil([&] { return room.state().notReady().empty(); });
        room.playTo(Stage::Map);
        room.player("Second").send(LobbyRequest(PlayOn()));
        QVERIFY(room.logged<PlayOn>().empty());
        win(room);
        QCOMPARE(room.state().waiting, Waiting());

        room.player("Second").send(LobbyRequest(PlayOn{room.player("First").id()}));
        room.watch("Watcher").send(LobbyRequest(PlayOn()));
        room.join(Join{{"Guest"}, false}).send(LobbyRequest(PlayOn()));
        QCOMPARE(room.state().waiting.players, std::vector{room.player("First").id()});
        room.player("First").send(LobbyRequest(BackToLobby()));
        QCOMPARE(room.phase(), Phase::Over);

        room.player("First").send(LobbyRequest(PlayOn()));
        QVERIFY(room.run().rules().isExtraInnings() && room.run().shop.shopping.size() == 3);
        QVERIFY(room.player("First").got<RunAbandoned>().empty());
    }

    void whoeverSaysNothingForAMinuteIsAwayAndMayComeBack()
    {
        TeamRoom room({"First", "Second"}, Stage::Map, 100, quickly());
        win(room);
        room.advance(100s);
        room.player("First").send(LobbyRequest(PlayOn()));
        TestPeer &silent = room.player("Second");
        QCOMPARE(silent.room().waiting,
                 (Waiting{WaitKind::PlayOn,
                          {silent.id()},
                          room.state().time + scaled(60s, quickly().timeScale)}));
        QVERIFY(room.happensAfter(60s, [&] { return room.phase() == Phase::Shop; }));
        QCOMPARE(silent.player().seat.presence, PresenceState::Away);
        silent.client().comeBack();
        room.settle();
        QCOMPARE(room.run().shop.shopping.size(), 2U);
    }

    void theOthersPlayOnWhenTheUndecidedGo()
    {
        for (const auto &go : waysToGo()) {
            TeamRoom room({"First", "Second"}, Stage::Map, 100, quickly());
            win(room);
            room.player("First").send(LobbyRequest(PlayOn()));
            go(room);
            room.runUntil([&] { return room.phase() == Phase::Shop; }, 11s);
            QCOMPARE(room.run().shop.shopping, std::vector{room.player("First").id()});
            QCOMPARE(room.player("Second").got<RunOver>().size(), 1U);
        }
    }

    void nobodyIsHeldForAPlayerWhoAskedAndWent()
    {
        for (const auto &go : waysToGo()) {
            TeamRoom room({"First", "Second"}, Stage::Map, 100, quickly());
            win(room);
            room.player("Second").send(LobbyRequest(PlayOn()));
            go(room);
            room.runUntil([&] { return room.state().waiting == Waiting(); }, 11s);
            room.player("First").send(LobbyRequest(BackToLobby()));
            QVERIFY(!room.state().run);
        }
    }

    void aPlayerWhoMissedTheWinIsPaidForItAndJoinsTheExtraInnings()
    {
        TeamRoom room({"First", "Second"}, Stage::Shop, 100, quickly());
        TestPeer &absent = room.player("Second");
        absent.cut();
        absent.setStalled(true);
        room.advance(16s);
        win(room);
        room.player("First").send(LobbyRequest(PlayOn()));
        QCOMPARE(room.phase(), Phase::Shop);

        const TestPeer &back = room.join(Join{{"Second"}, true, absent.client().claim()});
        QCOMPARE(back.got<RunOver>().size(), 1U);
        const RunOver over = back.got<RunOver>().front();
        Profile profile;
        QCOMPARE_GT(payOut(room.content(), profile, over.run, over.me).value().metaPoints, 0);
        QVERIFY(back.run().rules().isExtraInnings() && back.player().seat.isIn());
    }

    void aLatecomerHoldsNothingUpAndIsSeatedInTheFirstExtraShop()
    {
        TeamRoom room({"First", "Second"}, Stage::Map, 100, quickly());
        win(room);
        room.player("First").send(LobbyRequest(PlayOn()));
        const TestPeer &late = room.join("Late");
        QCOMPARE(late.room().waiting.players, std::vector{room.player("Second").id()});
        room.player("Second").send(LobbyRequest(PlayOn()));
        QCOMPARE(std::ranges::count(room.run().shop.shopping, late.id()), 1);
    }
};

HRD_SUITE(TestTeamWaits)
#include "TestTeamWaits.moc"

#include "game/content/Pacing.h"
#include "net/client/SentCommands.h"
#include "net/codec/Digest.h"
#include "net/room/Recovery.h"
#include "tests/harness/Harness.h"
#include "tests/support/BuildsContent.h"
#include "tests/support/TestRoom.h"
#include "tests/support/TestRun.h"

#include <ranges>

using namespace hrd::test;
using namespace std::chrono_literals;

/// Swaps and tricks on their way through a room.
class TestMoves : public QObject
{
    Q_OBJECT

    /// Everyone gets a trick with the first pitch of their turn. This one doubles a home run.
    static Content content()
    {
        Content builds = buildsContent(900'000);
        std::erase_if(builds.tricks, [](const Trick &trick) { return trick.id != "dynamite"; });
        builds.bagBalls.back().perks.clear();
        builds.bagBalls.erase(builds.bagBalls.begin(), builds.bagBalls.end() - 1);
        return builds;
    }

    /// First has batted, and holds a trick. Second has had one pitch, and holds one too.
    struct SecondIsUp : TestRoom
    {
        SecondIsUp()
            : TestRoom(TestMoves::content(), {.setup = {.seed = 7}})
        {
            join("First");
            join("Second").pressReady();
            playTo(Stage::Batting);
            batter().bat(Try::FlyOut);
            batter().bat(Try::Miss);
            runUntil([this] { return turn().isBetweenPitches(gameTime()); });
        }

        [[nodiscard]] Client &client() { return player("Second").client(); }
        [[nodiscard]] const TurnDriver &turn() { return *client().turn(); }
        [[nodiscard]] Instant gameTime() { return client().clock().at(now()); }
    };

private slots:
    void aSwapAndATrickNeverWaitForTheNetwork()
    {
        SecondIsUp room;
        TestPeer &batter = room.player("Second");
        batter.setDelay(1800ms);
        room.client().swapPocket(room.gameTime());
        room.client().useTrick(0, room.gameTime());
        QCOMPARE(room.turn().run().turn->moves, 2);
        QVERIFY(room.logged<PocketSwap>().empty());

        batter.bat(Try::HomeRun);
        QCOMPARE(room.turn().run().memory.lastHomeRunPoints,
                 2 * room.turn().run().memory.lastHomeRunFt);
        room.runUntil([&] { return batter.run().inningHomeRuns == 1; });
        QCOMPARE(batter.run().current().score, room.turn().run().current().score);
        QCOMPARE(batter.got<Resync>().size(), 1U);
    }

    void aMoveDuringAPitchWaitsForTheCallAndCanBeWithdrawn()
    {
        SecondIsUp room;
        room.runUntil([&] { return room.turn().pitch(); });
        room.client().swapPocket(room.gameTime());
        room.client().useTrick(0, room.gameTime());
        room.client().useTrick(0, room.gameTime());
        QCOMPARE(room.turn().waitingMoves(), WaitingMoves{.swap = true});

        room.player("Second").bat(Try::HomeRun);
        QVERIFY(room.logged<PocketSwap>().empty());
        room.runUntil([&] { return room.turn().pitch(); });
        QCOMPARE(room.logged<PocketSwap>().size(), 1U);
        QVERIFY(room.logged<TrickUsed>().empty());
    }

    void aThrowThatCrossesASwingChangesNothingAndIsUsedAfterIt_data()
    {
        QTest::addColumn<int>("delayMs");
        for (const int delayMs : {0, 300, 1500})
            QTest::addRow("%d ms", delayMs) << delayMs;
    }

    void aThrowThatCrossesASwingChangesNothingAndIsUsedAfterIt()
    {
        QFETCH(int, delayMs);
        SecondIsUp room;
        TestPeer &batter = room.player("Second");
        batter.setDelay(Millis(delayMs));
        room.runUntil([&] { return room.turn().pitch(); });

        room.player("First").client().useTrick(0, room.gameTime());
        batter.bat(Try::HomeRun);
        room.runUntil([&] { return !batter.run().player(batter.id())->hand.inPlay.empty(); });

        const PlayFeed crossed = room.logged<PlayFeed>().back();
        QCOMPARE(crossed.points, crossed.distanceFt);
        QVERIFY(room.logged<TrickUsed>().at(0).thrown);
        QCOMPARE(batter.got<Resync>().size(), 1U);
        QCOMPARE(room.state().feed.back().kind, FeedKind::Trick);
    }

    void aThrowThatWouldBeRefusedIsNotSent()
    {
        TestRoom room(content(), {.setup = {.seed = 7}});
        room.join("First");
        room.join("Second").pressReady();
        room.playTo(TestRoom::Stage::Batting);
        room.batter().bat(Try::FlyOut);
        Client &client = room.player("First").client();
        room.runUntil([&] { return !client.turn(); });
        room.batter().bat(Try::FlyOut);
        QVERIFY(room.run().turn->over && client.room().run->players[0].hand.held.size() == 1);

        client.useTrick(0, client.clock().at(room.now()));

        QVERIFY(client.takeOutbox().messages.empty());
    }

    void aFewSwapsAreNotLateButEndlessOnesAre()
    {
        SecondIsUp room;
        const auto swap = [&] {
            room.client().swapPocket(room.gameTime());
            room.advance(pacing::afterMove - 100ms);
        };
        for (int swaps = 0; swaps < 8; ++swaps) {
            swap();
            QCOMPARE(room.state().waiting.kind, WaitKind::None);
        }
        const PlayerId second = room.player("Second").id();
        for (int swaps = 0; swaps < 60 && room.run().batter() == second; ++swaps)
            swap();
        QCOMPARE(room.logged<TurnEnd>().back().reason, TurnReason::Away);
    }

    void ofTwoDealsForOneCardOnlyTheUnansweredIsRepeated()
    {
        const PlayerId me{0};
        SentCommands sent;
        for (const int place : {1, 2})
            sent.noteSent(ShopRequest{.action = Deal::Use, .itemId = "hammer", .place = place}, {});

        // The first was refused.
        sent.noteLogged(
            ShopAction{.player = me, .action = Deal::Use, .itemId = "hammer", .place = 2}, me);

        QVERIFY(!sent.hasPurchases());
    }

    void aNewHostJudgesWaitingPitchesOnTheFieldThatTheBatterSaw()
    {
        TestRun played(content());
        played.content.pitchers.front().perks.front().amount = 200;
        played.room.roster.players.front().tokenHash = digest("token");
        played.stepUp();
        const Takeover takeover{.state = played.room};
        const auto firstEvent = std::ssize(played.log);
        played.bat();
        played.swapPocket();
        played.useTrick("dynamite");
        QCOMPARE(played.bat().outcome, Outcome::Out);

        Peers peers;
        WaitTimers waits({});
        RoomLog log(takeover.state, {}, peers, waits);
        Recovery recovery(played.content, takeover, log, peers);
        const Peer peer{};
        recovery.keepWaiting(peer, Join{.claim = {"token"}});
        for (const Event &event : played.log | std::views::drop(firstEvent)) {
            std::visit(
                [&]<typename T>(const T &each) {
                    if constexpr (std::is_same_v<T, TrickUsed>)
                        QVERIFY(recovery.take(
                            peer, Command(UseTrick{each.turn, each.move, each.trickId})));
                    else if constexpr (std::is_constructible_v<Command, T>)
                        QVERIFY(recovery.take(peer, Command(each)));
                },
                event);
        }
        QCOMPARE(recovery.finish([] {}).size(), 1U);

        QCOMPARE(log.state().run, played.room.run);
    }
};

HRD_SUITE(TestMoves)
#include "TestMoves.moc"

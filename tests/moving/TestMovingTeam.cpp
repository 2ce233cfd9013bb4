#include "tests/harness/Harness.h"
#include "tests/moving/MovingRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// A room moves during each wait of team play, on a LAN and behind a gateway.
class TestMovingTeam : public QObject
{
    Q_OBJECT

    static MovingRoom::Options team()
    {
        QFETCH_GLOBAL(bool, hasGateway);
        return {.hasGateway = hasGateway, .play = MovingRoom::Play::TeamThatWins};
    }

    /// Starts the run, once the gateway is old enough to move a room.
    static bool playUntil(MovingRoom &world,
                          const std::function<bool(const RoomState &)> &condition)
    {
        world.advance(11s);
        world.client(0).send(LobbyRequest(RequestStart()));
        return world.runUntil(
            [&] {
                const RoomState &room = world.client(1).room();
                return room.run && condition(room);
            },
            30min);
    }

    static bool losesItsHost(MovingRoom &world)
    {
        world.kill(0);
        return world.runUntil([&] { return world.isTogether(); }, 3s);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hasGateway");
        QTest::newRow("LAN") << false;
        QTest::newRow("gateway") << true;
    }

    void theWaitForACatchKeepsItsNameAndItsLimit()
    {
        MovingRoom world(team());
        for (const Node node : {1, 2}) {
            world.machine(node).window->connection().tamper = [](std::vector<Message> &messages) {
                std::erase_if(messages, messageAs<Command, Catch>);
            };
        }
        QVERIFY(playUntil(
            world, [](const RoomState &room) { return room.waiting.kind == WaitKind::Catch; }));
        const CatchChance chance = world.room().state().run->catches.chances.at(0);
        QVERIFY(losesItsHost(world));
        QCOMPARE(world.room().state().waiting.kind, WaitKind::Catch);
        QCOMPARE(world.room().state().waiting.players, std::vector{chance.player});
        QVERIFY(world.runUntil([&] { return world.room().state().run->turn.has_value(); }, 3500ms));
    }

    void encoresGoOnAndTheShopPaysOnce()
    {
        MovingRoom world(team());
        const PlayerId lost = world.client(0).me();
        QVERIFY(playUntil(world, [&](const RoomState &room) {
            return room.run->isInEncores() && room.run->turn && room.run->batter() != lost;
        }));
        const int coins = world.room().state().run->player(lost)->coins;
        const int inning = world.room().state().run->inning;
        QVERIFY(losesItsHost(world));
        QVERIFY(
            world.runUntil([&] { return world.room().state().run->phase == Phase::Shop; }, 60s));
        const RunState &run = *world.room().state().run;
        QCOMPARE(std::tuple(run.inning, run.player(lost)->coins),
                 std::tuple(inning, coins + run.player(lost)->pay.total()));
        QCOMPARE(run.playersIn().size(), 2U);
        QVERIFY(std::ranges::none_of(run.encores, [&](PlayerId id) { return id != lost; }));
    }

    void pledgesAreKeptAndTheWorkIsBuiltOnce()
    {
        MovingRoom world(team());
        QVERIFY(
            playUntil(world, [](const RoomState &room) { return room.run->phase == Phase::Shop; }));
        for (const Node node : {0, 1, 2})
            world.machine(node).window->connection().botPlayer.reset();
        const Offer work = world.room().state().run->table.works.at(0);
        for (const Node node : {0, 1, 2})
            world.client(node).send(
                Command(Pledge{.workId = work.itemId, .coins = work.price / 3}));
        world.advance(500ms);
        QVERIFY(losesItsHost(world));
        for (const Node node : {1, 2})
            world.client(node).send(Command(ShopReady{1}));
        world.advance(500ms);
        QCOMPARE(world.room().state().run->works, std::vector{work.itemId});
    }

    void theWonRunAndTheWaitForExtraInningsMoveWithTheRoom_data()
    {
        QTest::addColumn<bool>("handsOver");
        QTest::newRow("crash") << false;
        QTest::newRow("hand-over") << true;
    }

    void theWonRunAndTheWaitForExtraInningsMoveWithTheRoom()
    {
        QFETCH(bool, handsOver);
        MovingRoom world(team());
        QVERIFY(playUntil(world, [](const RoomState &room) { return room.run->won(); }));
        world.client(1).send(LobbyRequest(PlayOn()));
        world.advance(500ms);
        const RunState won = *world.room().state().run;
        if (handsOver) {
            world.room().handOver();
            world.machine(0).window->host()->flush();
        }
        QVERIFY(losesItsHost(world));

        const RoomState &room = world.room().state();
        QVERIFY(room.run == won && room.waiting.kind == WaitKind::PlayOn && room.waiting.deadline);
        QCOMPARE(room.waiting.players, std::vector{world.client(2).me()});
        world.client(2).send(LobbyRequest(PlayOn()));
        world.advance(200ms);
        QVERIFY(room.run->rules().isExtraInnings() && room.run->playersIn().size() == 2);
    }

    void extraInningsMoveAndPayNothing()
    {
        MovingRoom world(team());
        QVERIFY(playUntil(world, [](const RoomState &room) { return room.run->won(); }));
        world.advance(500ms);
        const int points = world.machine(1).profile.metaPoints;
        for (const Node node : {0, 1, 2})
            world.client(node).send(LobbyRequest(PlayOn()));
        QVERIFY(world.runUntil([&] { return world.room().state().run->turn.has_value(); }, 60s));
        QVERIFY(losesItsHost(world));
        QVERIFY(world.runUntil([&] { return world.machine(1).paidRuns.size() == 2; }, 30min));
        QCOMPARE(std::tuple(world.machine(1).profile.metaPoints, world.machine(1).profile.wins),
                 std::tuple(points, 1));
    }
};

HRD_SUITE(TestMovingTeam)
#include "TestMovingTeam.moc"

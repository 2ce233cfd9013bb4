#include "tests/harness/Harness.h"
#include "tests/moving/MovingRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// Each case runs on a LAN and behind a gateway.
class TestMoving : public QObject
{
    Q_OBJECT

    static MovingRoom::Options people(int count)
    {
        QFETCH_GLOBAL(bool, hasGateway);
        return {.people = count, .hasGateway = hasGateway};
    }

    /// Waits in the lobby until the gateway is old enough to move a room.
    static void settle(MovingRoom &world) { world.advance(11s); }

    static bool playTo(MovingRoom &world, Phase phase)
    {
        settle(world);
        world.client(0).send(LobbyRequest(RequestStart()));
        return world.runUntil(
            [&] {
                const std::optional<RunState> &run = world.client(1).room().run;
                return run && run->phase == phase;
            },
            10min);
    }

    static bool gathers(MovingRoom &world, Millis limit)
    {
        return world.runUntil([&] { return world.isTogether(); }, limit);
    }

    static bool finishes(MovingRoom &world, std::initializer_list<Node> nodes)
    {
        return world.runUntil(
            [&] {
                return std::ranges::all_of(
                    nodes, [&](Node node) { return world.machine(node).paidRuns.size() == 1; });
            },
            30min);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hasGateway");
        QTest::newRow("LAN") << false;
        QTest::newRow("gateway") << true;
    }

    void theHostIsLostInEachPhase_data()
    {
        QTest::addColumn<int>("phase");
        QTest::newRow("lobby") << -1;
        QTest::newRow("map") << int(Phase::Map);
        QTest::newRow("intro") << int(Phase::Intro);
        QTest::newRow("batting") << int(Phase::Batting);
        QTest::newRow("shop") << int(Phase::Shop);
    }

    void theHostIsLostInEachPhase()
    {
        QFETCH(int, phase);
        MovingRoom world(people(3));
        world.client(0).send(LobbyRequest(AddBot{}));
        if (phase < 0)
            settle(world);
        else
            QVERIFY(playTo(world, Phase(phase)));
        const PlayerId lost = world.client(0).me();

        world.kill(0);

        QVERIFY(gathers(world, 3s));
        world.advance(500ms);
        const RoomState &room = world.room().state();
        // Only a run keeps a seat for someone who is not connected.
        QCOMPARE(room.roster.players.size(), phase < 0 ? 3U : 4U);
        QVERIFY(phase < 0 ? !room.seat(lost) : room.seat(lost)->presence == PresenceState::Away);
        QVERIFY(room.roster.host != lost);
        QCOMPARE(world.machine(1).moves.size(), 1U);
        QCOMPARE(world.machine(2).moves.size(), 1U);
        world.client(world.hosts().front()).send(LobbyRequest(RequestStart()));
        QVERIFY(finishes(world, {1, 2}));
    }

    void twoHostsAreLostInARow()
    {
        MovingRoom world(people(4));
        QVERIFY(playTo(world, Phase::Batting));
        for (int losses = 0; losses < 2; ++losses) {
            world.kill(world.hosts().front());
            QVERIFY(gathers(world, 3s));
            world.advance(1s);
        }
        const Node last = world.hosts().front();
        QCOMPARE(world.machine(last).moves.back().epoch, 2);
        QVERIFY(finishes(world, {last}));
    }

    void anUnreachableSuccessorIsPassedOver()
    {
        MovingRoom world(people(4));
        QVERIFY(playTo(world, Phase::Batting));

        world.network.isolate(1, 1h);
        world.kill(0);

        QVERIFY(world.runUntil(
            [&] { return !world.machine(2).moves.empty() && !world.machine(3).moves.empty(); },
            7s));
        QVERIFY(finishes(world, {2, 3}));
        QVERIFY(world.machine(1).moves.empty());
    }

    void aGuestsOwnCutNeverMovesTheRoom()
    {
        for (const int count : {2, 3, 4}) {
            MovingRoom world(people(count));
            QVERIFY(playTo(world, Phase::Batting));

            world.network.isolate(1, 20s);

            QVERIFY(!world.runUntil([&] { return world.hosts() != std::vector<Node>{0}; }, 20s));
            QVERIFY(gathers(world, 10s));
            QVERIFY(world.machine(1).moves.empty());
        }
    }

    void aFrozenHostWakesAsAGuest()
    {
        MovingRoom world(people(3));
        QVERIFY(playTo(world, Phase::Batting));
        const PlayerId seat = world.client(0).me();

        world.freeze(0, 15s);
        world.advance(15s);

        QVERIFY(gathers(world, 10s));
        QVERIFY(world.hosts().front() != 0);
        QCOMPARE(world.client(0).me(), seat);
        QVERIFY(finishes(world, {0, 1, 2}));
    }

    void aPurchaseOnItsWayHappensOnce()
    {
        for (int steps = 0; steps < 5; ++steps) {
            MovingRoom world(people(3));
            QVERIFY(playTo(world, Phase::Shop));
            world.machine(1).window->connection().botPlayer.reset();
            world.advance(500ms);
            const auto buyer = [&] {
                return *world.client(1).room().run->player(world.client(1).me());
            };
            const Player before = buyer();

            // A reroll can be repeated, so only the move can keep it from happening twice.
            world.client(1).send(Command(ShopRequest{1, Deal::Reroll}));
            world.advance(steps * MovingRoom::step);
            world.kill(0);
            QVERIFY(gathers(world, 3s));
            world.advance(2s);

            QCOMPARE(buyer().stall.rerolls, before.stall.rerolls + 1);
            QVERIFY(!world.client(1).awaitsPurchase());
        }
    }

    void aSeatCannotForgeTheState_data()
    {
        QTest::addColumn<QString>("forgery");
        for (const char *forgery : {"inning", "snapshot", "leaving"})
            QTest::newRow(forgery) << forgery;
    }

    void aSeatCannotForgeTheState()
    {
        QFETCH(QString, forgery);
        MovingRoom world(people(4));
        QVERIFY(playTo(world, Phase::Batting));
        int forged = 0;
        for (const Node node : {1, 2, 3}) {
            world.machine(node).window->connection().tamper = [&, node](
                                                                  std::vector<Message> &messages) {
                const auto end = std::ranges::find_if(messages, messageAs<Notice, LogEnd>);
                if (end == messages.end() || world.hosts() == std::vector{node})
                    return;
                ++forged;
                RoomState room = world.room().state();
                Message message = Entry{room.seq + 1, room.time, RoundEnd{1, true, 9999, 3}};
                if (forgery == "leaving") {
                    const PlayerId host = world.client(world.hosts().front()).me();
                    message = Entry{room.seq + 1, room.time, Presence{host, PresenceState::Left}};
                } else if (forgery == "snapshot") {
                    room.seq += 100;
                    room.run->inning = 9;
                    message = Notice(Snapshot{room});
                }
                messages.insert(end, message);
            };
        }

        world.kill(0);
        QVERIFY(gathers(world, 3s));
        world.advance(500ms);

        QCOMPARE(forged, 2);
        const RoomState &room = world.room().state();
        QVERIFY(room.run->inning == 1 && room.run->phase == Phase::Batting);
        for (const Node node : {1, 2, 3})
            QVERIFY(room.seat(world.client(node).me())->presence == PresenceState::Here);
    }

    void aKickedPlayerIsNoSuccessorAndStaysBanned()
    {
        MovingRoom world(people(3));
        world.client(0).send(LobbyRequest(Kick{world.client(1).me(), true}));
        settle(world);
        world.kill(1);

        world.kill(0);
        QVERIFY(gathers(world, 3s));

        world.machine(1).last.place =
            world.gateway ? gatewayPlace
                          : Place{addressOf(2), world.machine(2).window->hostingPort()};
        world.launch(1);
        world.advance(5s);

        QVERIFY(world.hosts() == std::vector<Node>{2});
        QCOMPARE(world.room().state().roster.players.size(), 1U);
        QVERIFY(world.client(1).hasEnded());
    }

    void onlyALanSharesAddresses()
    {
        QFETCH_GLOBAL(bool, hasGateway);
        MovingRoom world(people(3));
        settle(world);
        const std::vector<Member> &members = world.client(1).succession().value().members;
        QCOMPARE(members.size(), 3U);
        QCOMPARE(
            std::ranges::all_of(members, [](const Member &each) { return each.address.empty(); }),
            hasGateway);
    }
};

HRD_SUITE(TestMoving)
#include "TestMoving.moc"

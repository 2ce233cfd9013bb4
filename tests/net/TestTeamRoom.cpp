#include "game/run/RunKinds.h"
#include "tests/harness/Harness.h"
#include "tests/net/TeamRooms.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// Gloves, pointing, couch seats and kinds of run in a real room.
class TestTeamRoom : public QObject
{
    Q_OBJECT

    using Stage = TestRoom::Stage;

private slots:
    void aGloveThatMovesLateChangesNoHitAndCausesNoResync()
    {
        for (const bool movesAway : {true, false}) {
            TeamRoom room({"First", "Second"}, Stage::Batting, 1'000'000);
            TestPeer &batter = room.batter();
            TestPeer &holder = room.player("Second");
            const int centre = sectionCount / 2;
            holder.send(Command(CallShot{.section = movesAway ? centre : 0}));
            batter.bat(Try::Take);

            // The server logs the move before it hears of the pitch, which the batter has thrown.
            batter.setDelay(600ms);
            room.runUntil([&] { return batter.client().turn()->pitch() != nullptr; });
            holder.send(Command(CallShot{.section = movesAway ? 0 : centre}));
            QCOMPARE(room.run().turnOrNone().pitches, 1);
            batter.bat(Try::HomeRun);
            batter.bat(Try::HomeRun);
            room.advance(1500ms);

            const std::vector<PlayFeed> plays = room.logged<PlayFeed>();
            QCOMPARE(std::tuple(plays.at(1).outcome, plays.at(2).outcome),
                     std::tuple(Outcome::HomeRun, Outcome::HomeRun));
            QCOMPARE(std::tuple(plays.at(1).glove == holder.id(), plays.at(2).glove == holder.id()),
                     std::tuple(movesAway, !movesAway));
            QCOMPARE(std::ranges::count(batter.got<Resync>(), false, &Resync::fromSnapshot), 0);
        }
    }

    void pointingReachesEveryoneUnderItsSendersNameAndIsNotLogged()
    {
        TeamRoom room({"First", "Second"}, Stage::Shop, 300);
        TestPeer &first = room.player("First");
        TestPeer &second = room.player("Second");
        const TestPeer &watcher = room.watch("Watcher");
        const std::int64_t seq = room.state().seq;
        first.send(Notice(Point{second.id(), second.id(), "goat"}));
        first.send(Notice(Point()));
        room.advance(300ms);
        const std::vector expected{Point{first.id(), second.id(), "goat"}, Point{first.id()}};
        QVERIFY(first.got<Point>() == expected && second.got<Point>() == expected
                && watcher.got<Point>() == expected);
        QCOMPARE(room.state().seq, seq);
    }

    void onlyAPlayerPointsAndOnlyAtAPlayersCardsInTheShop()
    {
        TeamRoom room({"First", "Second"}, Stage::Shop, 300);
        TestPeer &first = room.player("First");
        const Notice point = Point{nobody, first.id(), "goat"};
        room.watch("Watcher").send(point);
        room.join(Join{{"Guest"}, false}).send(point);
        first.send(Notice(Point{nobody, PlayerId(9), "goat"}));
        room.playTo(Stage::Map);
        first.send(point);
        room.advance(300ms);
        QVERIFY(room.player("Second").got<Point>().empty());
    }

    void pointingHasALimitOfItsOwnAndLeavesChatAlone()
    {
        TeamRoom room({"First", "Second"}, Stage::Shop, 300);
        TestPeer &first = room.player("First");
        for (int count = 0; count < 100; ++count)
            first.send(Notice(Point{nobody, first.id(), "goat"}));
        first.send(Notice(Chat{.text = "That one"}));
        QCOMPARE(room.player("Second").got<Point>().size(), 30U);
        QCOMPARE(room.player("Second").got<Chat>().size(), 1U);
    }

    void aCouchSeatNamesTheSeatWhoseTokenItHas()
    {
        TeamRoom room({"First", "Second"}, Stage::Lobby, 300);
        TestPeer &second = room.player("Second");
        TestPeer &couch =
            room.join(Join{.entrant = {"Couch"}, .couchToken = second.client().claim().token});
        const TestPeer &stranger =
            room.join(Join{.entrant = {"Stranger"}, .couchToken = "a guess"});
        QCOMPARE(room.state().seat(couch.id())->couchOf, second.id());
        QCOMPARE(room.state().seat(stranger.id())->couchOf, nobody);

        couch.pressReady();
        room.player("Stranger").pressReady();
        room.playTo(Stage::Map);
        couch.reset();
        room.advance(2s);
        QCOMPARE(couch.player().seat.couchOf, second.id());
        QCOMPARE(room.state().seat(couch.id())->couchOf, second.id());
    }

    void playersAtOneMachineHaveTheShopsTimeEach()
    {
        TeamRoom room({"First", "Second"}, Stage::Shop, 300);
        room.join(
            Join{.entrant = {"Couch"}, .couchToken = room.player("Second").client().claim().token});
        room.player("First").pressReady();
        QVERIFY(room.happensAfter(180s, [&] { return room.phase() == Phase::Map; }));
    }

    void aDailyRunIsOfTheDayOnWhichItStarts()
    {
        std::string today = "2026-03-01";
        TeamRoom room({"First"}, Stage::Lobby, 100,
                      {.setup = {.daily = true}, .today = [&] { return today; }});
        today = "2026-03-02";
        room.playTo(Stage::Batting);
        const RunSetup setup = room.run().setup;
        QCOMPARE(std::tuple(setup.rules().date, setup.seed),
                 std::tuple(today, dailyOn(room.content(), today).seed));

        today = "2026-03-03";
        room.clearInning();
        QCOMPARE(room.join("Late").run().setup, setup);
        TestRoom resumed(room.content(), {.today = [&] { return today; }}, room.state());
        QCOMPARE(resumed.run().setup, setup);
    }

    void onlyTheHostChoosesAKindOfRunAndOnlyOneThatTheContentHas()
    {
        TeamRoom room({"First", "Second"}, Stage::Lobby, 300);
        const auto takes = [&](const char *name, Setup setup) {
            setup.parkId = "clover-field";
            room.player(name).send(LobbyRequest(setup));
            return room.state().setup == setup;
        };
        QVERIFY(!takes("Second", {.league = 1}) && !takes("First", {.league = 4}));
        QVERIFY(!takes("First", {.challengeId = "moat"})
                && !takes("First", {.daily = true, .date = "yesterday"}));
        QVERIFY(takes("First", {.encore = false}) && room.state().notReady().empty());
        QVERIFY(takes("First", {.league = 3}) && !room.state().notReady().empty());

        room.player("Second").pressReady();
        room.playTo(Stage::Map);
        QCOMPARE(room.run().rules().league, 3);
        QVERIFY(!takes("First", {.league = 2}));
    }

    void onePersonWithThreeBotsMeetsAllOfTeamPlay()
    {
        TeamRoom room({"First"}, Stage::Lobby, 4000, {.setup = {.seed = 3}, .timeScale = 100});
        for (int bots = 0; bots < 3; ++bots)
            room.host().send(LobbyRequest(AddBot{Skill::Expert}));
        room.runUntil([&] { return room.state().notReady().empty(); });
        room.playTo(Stage::Map);
        room.host().autoplay({Skill::Expert});
        room.runUntil([&] { return room.phase() == Phase::Over; });
        const auto isABots = [&](PlayerId id) { return room.state().seat(id)->bot; };
        QVERIFY(std::ranges::any_of(room.logged<Catch>(), [&](const Catch &each) {
            return each.caught && isABots(each.chance.player);
        }));
        QVERIFY(std::ranges::any_of(room.logged<DareVote>(), isABots, &DareVote::player));
        QVERIFY(std::ranges::any_of(room.logged<Pledge>(), isABots, &Pledge::player));
        QVERIFY(std::ranges::any_of(room.logged<TurnStart>(), &TurnStart::encore));
        QVERIFY(room.logged<Presence>().empty());
    }
};

HRD_SUITE(TestTeamRoom)
#include "TestTeamRoom.moc"

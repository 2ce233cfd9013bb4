#include "game/content/Pacing.h"
#include "tests/harness/Harness.h"
#include "tests/show/ShowScreen.h"
#include "tests/support/TeamContent.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

/// How a screen shows gloves, encores, pointing and extra innings.
class TestTeamPlayback : public QObject
{
    Q_OBJECT

    using enum Segment;

    /// Two players, whose gloves are wide enough to take any home run up the middle.
    struct Pair
    {
        explicit Pair(int goal, bool encore = true)
            : room(wideGloves(goal), {.setup = {.seed = 7, .encore = encore}})
        {
            first.pressReady();
            second.pressReady();
        }

        static Content wideGloves(int goal)
        {
            Content content = calmTeamContent(goal);
            content.tuning.glove.widthDeg = 80;
            return content;
        }

        TestRoom room;
        TestPeer &first = room.join("First");
        TestPeer &second = room.join("Second");
    };

private slots:
    void theBannerComesBeforeTheEncoresAndBossDownAfter()
    {
        Pair team(100);
        TestRoom &room = team.room;
        room.clearInning();
        room.clearInning();
        room.playTo(Stage::Batting);
        QVERIFY(room.run().current().boss);
        ShowScreen screen(room, team.first);
        const int winner = room.batter().player().seat.slot;
        room.batter().bat(Try::HomeRun);

        screen.await(InningEnd);
        const Instant bannerAt = screen.now();
        room.advance(1s);
        const Moment underBanner = screen.moment();
        QVERIFY(screen.show.state().run->turnOrNone().start.encore);
        QCOMPARE(underBanner.lineup.at(underBanner.featured).slot, winner);
        QVERIFY(underBanner.hit);

        screen.await(PreRoll);
        QVERIFY(screen.now() - bannerAt >= pacing::inningBanner - room.step);
        QCOMPARE(screen.show.countdown(screen.now()), 0);
        QCOMPARE(screen.moment().lineup.at(screen.moment().featured).slot, 1 - winner);
        QVERIFY(screen.moment().catchers.empty() && screen.moment().scoreboard == Scoreboard());

        room.clearInning();
        screen.await(Shop);
        QVERIFY(std::ranges::search(screen.segments,
                                    std::array{AtBat, InningEnd, PreRoll, AtBat, BossDown, Shop}));
        QCOMPARE(std::ranges::count(screen.segments, BossDown), 1);
    }

    void aGloveStaysWhereItWasAtTheWindUp()
    {
        Pair team(100'000);
        TestRoom &room = team.room;
        room.playTo(Stage::Batting);
        ShowScreen screen(room, team.first);
        QCOMPARE(room.batter().id(), team.first.id());
        team.second.send(Command(CallShot{.section = 5}));
        room.runUntil([&] { return screen.show.play().has_value(); });
        QVERIFY(!screen.show.landingTime());

        team.second.send(Command(CallShot{.section = 1}));
        room.advance(200ms);
        QCOMPARE(screen.show.state().run->player(team.second.id())->section, 1);
        QCOMPARE(screen.moment().catchers.size(), 1U);
        QCOMPARE(screen.moment().catchers.front().section, 5);

        team.first.bat(Try::Miss);
        room.runUntil([&] { return screen.moment().catchers.front().section == 1; }, 2s);
    }

    void aCatchIsShownOnThePlayThatItAnswers_data()
    {
        QTest::addColumn<bool>("caught");
        QTest::newRow("caught") << true;
        QTest::newRow("dropped") << false;
    }

    void aCatchIsShownOnThePlayThatItAnswers()
    {
        QFETCH(bool, caught);
        Pair team(100'000);
        TestRoom &room = team.room;
        room.playTo(Stage::Batting);
        ShowScreen screen(room, team.second);
        team.first.bat(Try::HomeRun);
        room.runUntil([&] { return screen.show.landingTime().has_value(); });
        const Instant landing = screen.show.landingTime().value();

        room.runUntil([&] { return screen.show.play()->call.has_value(); });
        QCOMPARE(screen.show.play()->calledAt, landing);
        QCOMPARE(screen.show.landingTime(), landing);
        QCOMPARE(screen.moment().hit.value().glove, team.second.id());
        QVERIFY(!screen.moment().hit.value().caught);

        team.second.send(Command(Catch{room.run().catches.chances.at(0), caught ? 0ms : 900ms}));
        room.advance(100ms);
        QCOMPARE(screen.moment().hit.value().caught, std::optional(caught));
    }

    void anotherLocalSeatTakesOverTheSamePicture()
    {
        Pair team(100'000);
        TestRoom &room = team.room;
        room.playTo(Stage::Batting);
        ShowScreen screen(room, team.first);
        team.first.bat(Try::HomeRun);
        room.advance(600ms);
        const Moment before = screen.moment();
        const Instant since = screen.show.shot().since;

        screen.show.take(Joined{team.second.id(), Standing::Seated}, screen.now());

        QVERIFY(screen.show.advance(screen.now()).empty());
        QCOMPARE(screen.show.me(), team.second.id());
        QCOMPARE(screen.show.shot().since, since);
        const Moment after = screen.moment();
        QCOMPARE(after.hit.value().progress, before.hit.value().progress);
        QCOMPARE(after.stance.position, before.stance.position);
        QVERIFY(after.lineup == before.lineup && after.catchers == before.catchers);
    }

    void pointingLastsAsLongAsItsCardAndItsShop()
    {
        Pair team(100, false);
        TestRoom &room = team.room;
        ShowScreen screen(room, room.watch("Fan"));
        room.clearInning();
        screen.await(Shop);
        const auto point = [&](const std::string &card) {
            team.first.send(Notice(Point{.owner = team.second.id(), .cardId = card}));
            room.advance(1s);
        };
        const std::string bat = team.second.player().bat.id;

        point(team.second.player().stall.offers.front().itemId);
        point(bat);
        QVERIFY(screen.show.pointers()
                == (std::vector{Point{team.first.id(), team.second.id(), bat}}));
        point({});
        QVERIFY(screen.show.pointers().empty());

        point("sold-already");
        team.second.pressReady();
        room.advance(1s);
        QVERIFY(screen.show.pointers().empty());

        point(bat);
        QCOMPARE(screen.show.pointers().size(), 1U);
        room.playTo(Stage::Map);
        screen.await(Map);
        QVERIFY(screen.show.pointers().empty());
    }

    void aBuiltWorkIsOnTheStage()
    {
        const Content content = teamContent(100);
        const Work &work = content.works.front();
        Show show(content);
        show.take(Resync{{.run = RunState{.innings = {{}}, .works = {work.id, "from-a-mod"}}}}, {});
        show.advance({});

        QVERIFY(show.moment({}).works
                == (std::vector{BuiltWork{work.structure, work.bearingDeg, work.colour}}));
    }

    void theResultsSayWhoWantsExtraInnings()
    {
        Pair team(100, false);
        for (int inning = 1; inning <= standardInnings; ++inning)
            team.room.clearInning();
        const ShowScreen screen(team.room, team.second);
        QCOMPARE(screen.segment(), Results);

        team.first.send(LobbyRequest(PlayOn()));
        team.room.advance(1s);

        QCOMPARE(screen.show.state().playingOn, std::vector{team.first.id()});
        QCOMPARE(screen.show.state().waiting.kind, WaitKind::PlayOn);
    }

    void lostExtraInningsEndInGameOver()
    {
        Content content = calmTeamContent(100);
        content.tuning.extraInnings.growth = 1e6;
        TestRoom room(content, {.setup = {.seed = 7}});
        TestPeer &player = room.join("First");
        ShowScreen screen(room, player, {.unattended = true});
        for (int inning = 1; inning <= standardInnings; ++inning)
            room.clearInning();
        screen.await(Outro);
        QCOMPARE(screen.moment().act, Act::MapBeaten);

        player.send(LobbyRequest(PlayOn()));
        screen.await(Shop);
        QVERIFY(!screen.show.outlivesRoom());
        room.loseInning();
        screen.await(Outro);

        QVERIFY(screen.show.state().run->won());
        QCOMPARE(screen.moment().act, Act::GameOver);
        screen.await(Results);
    }
};

HRD_SUITE(TestTeamPlayback)
#include "TestTeamPlayback.moc"

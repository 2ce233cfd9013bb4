#include "app/show/BroadcastHistory.h"
#include "tests/harness/Harness.h"
#include "tests/show/ShowScreen.h"

using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

/// The second inning's goal is out of reach. Each shop hands out a trick, and every park has
/// `perks`.
Content contentWithParkPerks(const std::vector<Perk> &perks)
{
    Content content = testContentWithGoal(90'000);
    content.tuning.rookie.goals.front() = 100;
    content.bagBalls = {BagBall{{"clay", "Clay", "Soft."}}};
    content.tricks = {Trick{{"nearer", "Nearer", "The wall moves in."}}};
    content.tricks.front().lasts = Duration::Turn;
    content.tricks.front().perks = {{.on = Trigger::Field, .effect = Effect::Wall, .amount = -20}};
    for (Park &park : content.parks) {
        park.perks = perks;
        park.perks.push_back({.on = Trigger::Pay, .effect = Effect::MakeTrick, .amount = 1});
    }
    return content;
}

/// Two players and a spectator in the second inning, each with a screen.
struct ThreeScreens
{
    explicit ThreeScreens(const std::vector<Perk> &perks)
        : room(contentWithParkPerks(perks), {.setup = {.seed = 7}})
    {
        TestPeer &first = room.join("First");
        TestPeer &second = room.join("Second");
        second.pressReady();
        room.clearInning();
        room.playTo(TestRoom::Stage::Batting);
        room.step = 10ms;
        TestPeer &up = room.batter();
        screens.emplace_back(room, up);
        screens.emplace_back(room, &up == &first ? second : first);
        screens.emplace_back(room, room.watch("Spectator"));
    }

    [[nodiscard]] ShowScreen &batter() { return screens.at(0); }
    [[nodiscard]] ShowScreen &teammate() { return screens.at(1); }

    TestRoom room;
    std::deque<ShowScreen> screens;
};

template <typename T>
std::ptrdiff_t placeOfFirst(const std::vector<Event> &events)
{
    return std::ranges::find_if(events,
                                [](const Event &event) { return std::holds_alternative<T>(event); })
           - events.begin();
}

} // namespace

/// The bag, tricks and the field's rules, as each kind of screen shows them.
class TestKitPlayback : public QObject
{
    Q_OBJECT

private slots:
    void aPlayIsShownOnTheFieldOfItsPitch()
    {
        ThreeScreens three(
            {{.on = Trigger::Field, .effect = Effect::Mark, .amount = 1, .per = Fact::MarkFt}});
        three.room.batter().bat(Try::HomeRun);
        const int distanceFt = three.room.logged<PlayFeed>().back().distanceFt;
        QCOMPARE(three.room.run().field.markFt, distanceFt);

        int framesAfterLanding = 0;
        while (three.screens.back().show.state().run->turn->pitches < 2) {
            for (const ShowScreen &screen : three.screens) {
                const Moment moment = screen.moment();
                const int statedFt = screen.show.state().run->field.markFt;
                QCOMPARE(statedFt, screen.score() > 0 ? distanceFt : 0);
                if (moment.hit && moment.hit->isFollowed()) {
                    QCOMPARE(moment.field.markFt, 0);
                    framesAfterLanding += int(statedFt > 0);
                }
            }
            three.room.advance(10ms);
        }

        QVERIFY(framesAfterLanding > 100);
        for (const ShowScreen &screen : three.screens)
            QCOMPARE(screen.moment().field.markFt, distanceFt);
    }

    void movesMadeDuringAFlightShowAfterItsCall()
    {
        ThreeScreens three({});
        three.room.batter().bat(Try::HomeRun);
        three.batter().peer.client().swapPocket(three.batter().now());
        three.batter().peer.client().useTrick(0, three.batter().now());
        three.teammate().peer.client().useTrick(0, three.teammate().now());

        three.room.runUntil(
            [&] { return three.screens.back().show.state().run->turn->pitches == 2; });

        for (const ShowScreen &screen : three.screens) {
            const std::vector<Event> &events = screen.events;
            QVERIFY(placeOfFirst<PlayFeed>(events) < placeOfFirst<TrickThrown>(events));
            QVERIFY(placeOfFirst<TrickThrown>(events) < placeOfFirst<PocketSwap>(events));
            QVERIFY(placeOfFirst<PocketSwap>(events) < placeOfFirst<TrickUsed>(events));
            QVERIFY(placeOfFirst<TrickUsed>(events) < placeOfFirst<FieldChange>(events));
            QCOMPARE(screen.moment().field.wall.backFt, -40);
            QVERIFY(screen.show.state().run == three.room.state().run);
        }
    }

    void aSwitchedBattersFlightEndsWhereTheLogSays()
    {
        ThreeScreens three({{.on = Trigger::Field, .effect = Effect::SwitchSides, .amount = 1}});
        three.room.batter().bat(Try::HomeRun);
        three.room.advance(1s);
        const ShownPlay play = three.screens.back().show.play().value();
        const AtBatResult result = play.result.value();
        const Batter &batter =
            findOrFirst(three.room.content().batters, three.batter().peer.player().seat.batterId);

        const Flight flown =
            fly({result.exitSpeedMph.value().value(), result.launchAngleDeg.value().value(),
                 result.directionDeg.value().value(),
                 batter.side == Side::Right ? Side::Left : Side::Right},
                three.room.content().parks.front().air);

        QVERIFY(play.field.switched);
        QVERIFY(std::abs(play.flight->at(2).x - flown.at(2).x) < 0.5);
    }

    void aSplitIsABeatOfItsFlight()
    {
        ThreeScreens three({{.on = Trigger::Swing, .effect = Effect::Split, .amount = 2}});
        three.room.batter().bat(Try::HomeRun);
        three.room.runUntil([&] { return three.screens.back().score() > 0; });

        for (const ShowScreen &screen : three.screens) {
            QCOMPARE(screen.beats, (std::vector{Beat::Release, Beat::Contact, Beat::Split}));
            QCOMPARE(screen.moment().hit.value().fragments.size(), 2U);
        }
    }

    void aBounceOverTheWallAddsNoFeet()
    {
        ThreeScreens three({{.on = Trigger::Call, .effect = Effect::CallHomeRun, .amount = 1}});
        three.room.batter().bat(Try::FlyOut);
        const ShowScreen &screen = three.screens.back();
        three.room.runUntil([&] { return screen.score() > 0; });

        QCOMPARE(screen.beats, (std::vector{Beat::Release, Beat::Contact, Beat::Bounce}));
        QCOMPARE(screen.show.play()->shownDistanceFt(screen.now()),
                 three.room.logged<PlayFeed>().back().distanceFt);
    }

    void aHitThatIsRuledOutIsNoHomeRunAndNoBestHit()
    {
        ThreeScreens three({{.on = Trigger::Call,
                             .when = {{.fact = Fact::Inning, .min = 2}},
                             .effect = Effect::CallOut,
                             .amount = 1}});
        Show show(three.room.content());
        BroadcastHistory history;
        const ShowScreen &clock = three.teammate();
        show.take(Resync{three.room.state()}, clock.now());
        three.teammate().peer.onUpdate = [&](const Update &update) {
            show.take(update, clock.now());
        };
        three.room.afterStep = [&] { history.take(show.advance(clock.now()), show); };

        three.room.batter().bat(Try::HomeRun);
        three.room.runUntil([&] { return show.play() && show.play()->call; });

        const HitMoment hit = show.moment(clock.now()).hit.value();
        QCOMPARE(hit.flown, Verdict::HomeRun);
        QVERIFY(!hit.homeRun && !hit.big && !hit.foul && !hit.target);
        QVERIFY(!history.lastHit() && !history.bestHit());
    }
};

HRD_SUITE(TestKitPlayback)
#include "TestKitPlayback.moc"

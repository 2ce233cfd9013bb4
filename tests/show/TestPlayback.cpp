#include "app/show/BroadcastHistory.h"
#include "tests/harness/Harness.h"
#include "tests/show/ShowScreen.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestPlayback : public QObject
{
    Q_OBJECT

private slots:
    void noScreenGivesAHomeRunAwayBeforeItsBallLands()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.step = 10ms;
        ShowScreen batter(room, room.player("First"));
        ShowScreen teammate(room, room.player("Second"));
        ShowScreen spectator(room, room.watch("Spectator"));
        room.batter().bat(Try::HomeRun);
        const int distance = room.logged<PlayFeed>().back().distanceFt;

        std::vector<RealTime> landings;
        for (ShowScreen *screen : {&batter, &teammate, &spectator}) {
            while (screen->score() == 0) {
                QVERIFY(screen->show.state().feed.empty());
                QVERIFY(!screen->moment().hit || screen->moment().hit->landedSeconds == 0);
                room.advance(room.step);
            }
            landings.push_back(room.now());
            QCOMPARE(screen->show.play()->shownDistanceFt(screen->now()), distance);
            QCOMPARE(screen->beats, (std::vector{Beat::Release, Beat::Contact}));
        }
        QVERIFY(landings[1] - landings[0] >= 100ms && landings[1] - landings[0] <= 120ms);
        QVERIFY(landings[2] - landings[0] >= 250ms && landings[2] - landings[0] <= 270ms);
    }

    void aPressShowsOnTheNextFrame()
    {
        TestRoom room({"First"}, Stage::Batting);
        ShowScreen screen(room, room.batter());
        room.batter().setDelay(400ms);
        room.batter().bat(Try::Miss);
        screen.draw();
        QVERIFY(screen.moment().swing);
        QCOMPARE(screen.show.play()->swing->timing, -300ms);
        room.advance(900ms);
        QCOMPARE(screen.beats, (std::vector{Beat::Release, Beat::Mitt}));
        QCOMPARE(screen.show.state().run->strikes, 1);
    }

    void watchersSeeTheBattersHandsSmoothlyAndLate()
    {
        TestRoom room({"First", "Second"}, Stage::Batting);
        room.step = 5ms;
        ShowScreen watcher(room, room.player("Second"));
        watcher.await(Segment::PreRoll);
        BatInput &batInput = room.batter().client().batInput();
        batInput.place(-1, watcher.now());
        room.advance(500ms);
        batInput.steer(1, watcher.now());
        room.advance(400ms);
        for (int frame = 0; frame < 20; ++frame) {
            room.advance(5ms);
            QCOMPARE_LT(std::abs(watcher.moment().stance.position
                                 - batInput.positionAt(watcher.now() - 100ms)),
                        0.01);
        }
    }

    void aScreenThatFellBehindSkipsAhead()
    {
        TestRoom room(testContentWithGoal(90'000), {.startAt = 2});
        room.join("First").autoplay({Skill::Expert});
        TestPeer &other = room.join("Second");
        room.playTo(Stage::Batting);
        ShowScreen watcher(room, other);
        std::vector<Update> heldBack;
        const auto deliver = std::exchange(
            other.onUpdate, [&](const Update &update) { heldBack.push_back(update); });
        room.runUntil([&] { return room.logged<AtBatPitch>().size() == 5; });
        other.onUpdate = deliver;
        std::ranges::for_each(heldBack, deliver);

        room.advance(1200ms);
        QCOMPARE(watcher.show.state().run->turn->pitches, 5);
    }

    void whatIsShownEndsAsTheLogDoes()
    {
        for (Seed seed = 0; seed < 10; ++seed) {
            TestRoom room(testContentWithGoal(1000),
                          {.setup = {.seed = seed}, .timeScale = 1.0 + 20 * seed, .startAt = 2});
            room.step = 60ms;
            ShowScreen first(room, room.join("First"), {.unattended = true});
            ShowScreen second(room, room.join("Second"), {.unattended = true});
            first.peer.autoplay({Skill::Novice});
            second.peer.autoplay({Skill::Average});
            second.peer.setDelay(Millis(30 * seed));
            room.runUntil(
                [&] {
                    return first.segment() == Segment::Results
                           && second.segment() == Segment::Results;
                },
                1h);
            QVERIFY(first.show.state().run == room.state().run
                    && second.show.state().run == room.state().run);
        }
    }

    void aPaceBeginsWithAFullPoolWhereverTheScreenTunedIn()
    {
        TestRoom room({"First"}, Stage::Batting);
        room.batter().bat(Try::FlyOut);
        room.clearInning();
        room.playTo(Stage::Map);
        Show show(room.content());
        BroadcastHistory history;
        show.take(Resync{room.state()}, {});
        history.take(show.advance({}), show);

        room.host().onUpdate = [&](const Update &update) { show.take(update, {}); };
        room.playTo(Stage::Batting);
        history.take(show.advance({}), show);

        QCOMPARE(history.pace().size(), 1U);
        QCOMPARE(history.pace().front().outsLeft, room.content().tuning.pool);
    }

    void theBigCheerStartsAt450Feet()
    {
        const auto isBig = [](int feet) {
            TestRoom room({"First"}, Stage::Batting);
            ShowScreen screen(room, room.watch("Spectator"));
            screen.peer.onUpdate = [&](Update update) {
                auto *logged = std::get_if<Logged>(&update);
                if (auto *result =
                        logged ? std::get_if<AtBatResult>(&logged->entry.event) : nullptr)
                    result->distanceFt = feet;
                screen.show.take(update, screen.now());
            };
            room.batter().bat(Try::HomeRun);
            room.advance(1s);
            return screen.moment().hit.value().big;
        };
        QVERIFY(isBig(450) && !isBig(449));
    }
};

HRD_SUITE(TestPlayback)
#include "TestPlayback.moc"

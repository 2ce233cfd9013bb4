#include "app/replay/ReplayPlayer.h"
#include "app/storage/ContentLoader.h"
#include "tests/harness/Harness.h"
#include "tests/replay/ReplayHelpers.h"

#include <QRandomGenerator>

using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

std::vector<PlayFeed> playsToTheEnd(ReplayPlayer &replayPlayer)
{
    std::vector<PlayFeed> plays;
    while (!replayPlayer.isPaused()) {
        for (const Cue &cue : replayPlayer.advance(40ms)) {
            if (const auto *play = std::get_if<PlayFeed>(std::get_if<Event>(&cue)))
                plays.push_back(*play);
        }
    }
    return plays;
}

} // namespace

class TestReplayPlayer : public QObject
{
    Q_OBJECT

private slots:
    void aPoseTakesLittleMoreMemoryThanItsFields() { QVERIFY(sizeof(Recorded) <= 32); }

    void aFloodOfMarkersIsCutToTheLimit()
    {
        Replay replay = loadReplay(samplePath);
        const auto start = std::ranges::find_if(replay.records, [](const Recorded &recorded) {
            return entryIn(recorded)
                   && std::holds_alternative<RoundStart>(entryIn(recorded)->event);
        });
        replay.records.insert(start, 50'000, Recorded(*start));

        QCOMPARE(timelineOf(replay).markers.size(), maxMarkers);
    }

    void initTestCase();
    void showsEveryPlayOnceAtAnySpeed();
    void keepsToItsSpeedAndPauses();
    void aSeekShowsWhatWatchingWouldHave();
    void aSeekRepeatsNothing();
    void marksInningsAndHomeRuns();
    void theReelShowsEachInningsBest();
    void cutsALongWaitDown();
    void playsARunOfTheBuiltInContentAsItWasLogged();

private:
    [[nodiscard]] ReplayPlayer sample() const { return {m_replay.content, timelineOf(m_replay)}; }

    Replay m_replay;
    std::vector<PlayFeed> m_plays;
};

void TestReplayPlayer::initTestCase()
{
    m_replay = loadReplay(samplePath);
    for (const Entry &entry : entriesOf(m_replay)) {
        if (const auto *play = std::get_if<PlayFeed>(&entry.event))
            m_plays.push_back(*play);
    }
}

void TestReplayPlayer::showsEveryPlayOnceAtAnySpeed()
{
    for (const double speed : {0.25, 1.0, 8.0}) {
        ReplayPlayer replayPlayer = sample();
        replayPlayer.setSpeed(speed);

        QVERIFY(playsToTheEnd(replayPlayer) == m_plays);
        QVERIFY(replayPlayer.show().state().run == m_replay.last.run);
        QCOMPARE(replayPlayer.show().shot().segment, Segment::Results);
    }
}

void TestReplayPlayer::keepsToItsSpeedAndPauses()
{
    ReplayPlayer replayPlayer = sample();
    replayPlayer.setSpeed(0.01);
    replayPlayer.advance(4s);
    QCOMPARE(replayPlayer.position(), 1s);

    replayPlayer.setSpeed(100);
    replayPlayer.advance(1s);
    QCOMPARE(replayPlayer.position(), 9s);

    replayPlayer.setPaused(true);
    QVERIFY(replayPlayer.advance(1min).empty());
    QCOMPARE(replayPlayer.position(), 9s);
}

void TestReplayPlayer::aSeekShowsWhatWatchingWouldHave()
{
    ReplayPlayer watched = sample();
    ReplayPlayer sought = sample();
    QRandomGenerator random(3);
    while (!watched.isPaused()) {
        for (int frame = random.bounded(1000); frame >= 0; --frame)
            watched.advance(20ms);
        sought.seek(Millis(random.bounded(int(sought.timeline().length.count()))));

        sought.seek(watched.position());

        QVERIFY(sought.show().state().run == watched.show().state().run);
        QVERIFY(sought.show().state().feed == watched.show().state().feed);
        QCOMPARE(sought.show().shot().segment, watched.show().shot().segment);
        QCOMPARE(sought.history().pace().size(), watched.history().pace().size());
    }
}

void TestReplayPlayer::aSeekRepeatsNothing()
{
    ReplayPlayer replayPlayer = sample();
    for (const Marker &marker : replayPlayer.timeline().markers) {
        replayPlayer.seek(replayPlayer.timeline().length);
        replayPlayer.seek(marker.until);

        QVERIFY(replayPlayer.advance({}).empty());
    }
}

void TestReplayPlayer::marksInningsAndHomeRuns()
{
    ReplayPlayer replayPlayer = sample();
    const std::vector<Marker> &markers = replayPlayer.timeline().markers;

    QCOMPARE(std::ranges::count(markers, false, &Marker::homeRun),
             m_replay.last.run.value().inning);
    QCOMPARE(std::ranges::count(markers, true, &Marker::homeRun),
             std::ranges::count(m_plays, Outcome::HomeRun, &PlayFeed::outcome));
    for (const Marker &marker : markers) {
        if (!marker.homeRun)
            continue;
        replayPlayer.seek(marker.until);
        QCOMPARE(replayPlayer.history().lastHit().value().play.call.value().distanceFt,
                 marker.distanceFt);
    }
}

void TestReplayPlayer::theReelShowsEachInningsBest()
{
    ReplayPlayer replayPlayer = sample();
    replayPlayer.playHighlights();

    const std::vector<PlayFeed> shown = playsToTheEnd(replayPlayer);

    QVERIFY(std::ssize(shown) >= m_replay.last.run.value().inningsCleared());
    QVERIFY(shown.size() <= standardInnings + 2);
    QCOMPARE(std::ranges::max(shown, {}, &PlayFeed::points).points,
             std::ranges::max(m_plays, {}, &PlayFeed::points).points);
    QVERIFY(shown.back() == m_plays.back());
}

void TestReplayPlayer::cutsALongWaitDown()
{
    TestRoom room({"First"}, TestRoom::Stage::Batting, {.setup = {.shopTimer = false}});
    const RecordingSpectator recording(room);
    room.clearInning();
    room.advance(5min);
    room.loseInning();

    QVERIFY(timelineOf(loadReplay(recording.path)).length < 2min);
}

void TestReplayPlayer::playsARunOfTheBuiltInContentAsItWasLogged()
{
    // Each shop hands out a trick that moves the wall, whatever the bots choose to buy.
    Content content = *loadContent();
    content.parks.front().perks.push_back(
        {.on = Trigger::Pay, .effect = Effect::MakeTrick, .amount = 1, .card = "moving-day"});
    TestRoom room(content, {.setup = {.seed = 3}, .timeScale = 20, .startAt = 2});
    const RecordingSpectator recording(room);
    TestPeer &first = room.join("First");
    first.autoplay({Skill::Expert});
    room.join("Second").autoplay({Skill::Expert});
    room.runUntil(
        [&] {
            // On the first player's turn this uses a trick, and on the other's it throws one.
            first.client().useTrick(0, first.client().clock().at(room.now()));
            if (room.logged<PocketSwap>().empty())
                first.client().swapPocket(first.client().clock().at(room.now()));
            return room.state().run && !room.state().liveRun();
        },
        1h);
    room.advance(1s);
    const Replay replay = loadReplay(recording.path);
    ReplayPlayer replayPlayer(replay.content, timelineOf(replay));

    QVERIFY(playsToTheEnd(replayPlayer) == room.logged<PlayFeed>());
    QVERIFY(replayPlayer.show().state().run == room.run());
    QVERIFY(!room.logged<FieldChange>().empty() && !room.logged<PocketSwap>().empty()
            && !room.logged<TrickUsed>().empty());
    QCOMPARE(replay.content.tricks.size(), content.tricks.size());
    QCOMPARE(replay.content.bagBalls.back().look.pattern, content.bagBalls.back().look.pattern);
    QCOMPARE(replay.content.pitchers.back().tellStyle, content.pitchers.back().tellStyle);
    QVERIFY(replay.content.bagBalls.back().perks.empty());
}

HRD_SUITE(TestReplayPlayer)
#include "TestReplayPlayer.moc"

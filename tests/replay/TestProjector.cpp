#include "app/replay/Projector.h"
#include "tests/harness/Harness.h"
#include "tests/replay/Filming.h"

#include <QRandomGenerator>

using namespace hrd;
using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

std::vector<PlayFeed> playsToTheEnd(Projector &projector)
{
    std::vector<PlayFeed> plays;
    while (!projector.isPaused()) {
        for (const Cue &cue : projector.advance(40ms)) {
            if (const auto *play = std::get_if<PlayFeed>(std::get_if<Event>(&cue)))
                plays.push_back(*play);
        }
    }
    return plays;
}

} // namespace

class TestProjector : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void showsEveryPlayOnceAtAnySpeed();
    void keepsToItsSpeedAndPauses();
    void aSeekShowsWhatWatchingWouldHave();
    void aSeekRepeatsNothing();
    void marksInningsAndHomeRuns();
    void theReelShowsEachInningsBest();
    void cutsALongWaitDown();

private:
    [[nodiscard]] Projector sample() const { return {m_replay.content, timelineOf(m_replay)}; }

    Replay m_replay;
    std::vector<PlayFeed> m_plays;
};

void TestProjector::initTestCase()
{
    m_replay = loadReplay(samplePath);
    for (const Entry &entry : entriesOf(m_replay)) {
        if (const auto *play = std::get_if<PlayFeed>(&entry.event))
            m_plays.push_back(*play);
    }
}

void TestProjector::showsEveryPlayOnceAtAnySpeed()
{
    for (const double speed : {0.25, 1.0, 8.0}) {
        Projector projector = sample();
        projector.setSpeed(speed);

        QVERIFY(playsToTheEnd(projector) == m_plays);
        QVERIFY(projector.show().state().run == m_replay.last.run);
        QCOMPARE(projector.show().shot().segment, Segment::Results);
    }
}

void TestProjector::keepsToItsSpeedAndPauses()
{
    Projector projector = sample();
    projector.setSpeed(0.01);
    projector.advance(4s);
    QCOMPARE(projector.position(), 1s);

    projector.setSpeed(100);
    projector.advance(1s);
    QCOMPARE(projector.position(), 9s);

    projector.setPaused(true);
    QVERIFY(projector.advance(1min).empty());
    QCOMPARE(projector.position(), 9s);
}

void TestProjector::aSeekShowsWhatWatchingWouldHave()
{
    Projector watched = sample();
    Projector sought = sample();
    QRandomGenerator random(3);
    while (!watched.isPaused()) {
        for (int frame = random.bounded(1000); frame >= 0; --frame)
            watched.advance(20ms);
        sought.seek(Millis(random.bounded(int(sought.timeline().length.count()))));

        sought.seek(watched.position());

        QVERIFY(sought.show().state().run == watched.show().state().run);
        QVERIFY(sought.show().state().feed == watched.show().state().feed);
        QCOMPARE(sought.show().shot().segment, watched.show().shot().segment);
        QCOMPARE(sought.chronicle().pace().size(), watched.chronicle().pace().size());
    }
}

void TestProjector::aSeekRepeatsNothing()
{
    Projector projector = sample();
    for (const Marker &marker : projector.timeline().markers) {
        projector.seek(projector.timeline().length);
        projector.seek(marker.until);

        QVERIFY(projector.advance({}).empty());
    }
}

void TestProjector::marksInningsAndHomeRuns()
{
    Projector projector = sample();
    const std::vector<Marker> &markers = projector.timeline().markers;

    QCOMPARE(std::ranges::count(markers, false, &Marker::homeRun),
             m_replay.last.run.value().inning);
    QCOMPARE(std::ranges::count(markers, true, &Marker::homeRun),
             std::ranges::count(m_plays, Outcome::HomeRun, &PlayFeed::outcome));
    for (const Marker &marker : markers) {
        if (!marker.homeRun)
            continue;
        projector.seek(marker.until);
        QCOMPARE(projector.chronicle().lastHit().value().play.call.value().distanceFt,
                 marker.distanceFt);
    }
}

void TestProjector::theReelShowsEachInningsBest()
{
    Projector projector = sample();
    projector.playHighlights();

    const std::vector<PlayFeed> shown = playsToTheEnd(projector);

    QVERIFY(std::ssize(shown) >= m_replay.last.run.value().inningsCleared());
    QVERIFY(shown.size() <= inningsPerRun + 2);
    QCOMPARE(std::ranges::max(shown, {}, &PlayFeed::points).points,
             std::ranges::max(m_plays, {}, &PlayFeed::points).points);
    QVERIFY(shown.back() == m_plays.back());
}

void TestProjector::cutsALongWaitDown()
{
    TestRoom room({"First"}, TestRoom::Stage::Batting, {.setup = {.shopTimer = false}});
    const Filming filming(room);
    room.clearInning();
    room.advance(5min);
    room.loseInning();

    QVERIFY(timelineOf(loadReplay(filming.path)).length < 2min);
}

HRD_SUITE(TestProjector)
#include "TestProjector.moc"

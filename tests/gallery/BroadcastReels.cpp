#include "tests/gallery/Reels.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

const QString sampleReplay = HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay";

void shelveReplays(const ReplayLibrary &replayList)
{
    QFile sample(sampleReplay);
    const QByteArray bytes = sample.open(QFile::ReadOnly) ? sample.readAll() : QByteArray();
    for (const qsizetype size : {qsizetype(4), bytes.size() / 2, bytes.size(), bytes.size()}) {
        if (QFile copy(replayList.makeRoom()); copy.open(QFile::WriteOnly))
            copy.write(bytes.first(size));
    }
    ReplayLibrary::setStarred(replayList.files().first(), true);
}

} // namespace

void shootDashboard(Studio &studio)
{
    studio.gather(4, false, seededRoom());
    studio.game().room()->lobby()->changePlace(false);
    studio.rest();
    TestRoom &room = studio.room();
    room.join(studio.players().front());
    startRun(studio);
    // Long enough for the toast about that to go.
    studio.wait(8s);
    studio.shoot("before-the-first-inning");
    room.playTo(TestRoom::Stage::Batting);
    play(studio, {Try::FlyOut, Try::Single, Try::HomeRun, Try::FlyOut, Try::Miss});
    passIntoPitch(studio, 0.9);
    studio.snap("pitch");
    for (const QString &camera : QStringList{"BROADCAST", "OUTFIELD", "FREE ORBIT"}) {
        studio.choose(camera);
        studio.snap(camera.toLower().replace(' ', '-'));
    }
    studio.choose("BEHIND THE BATTER");
    studio.choose("INSTANT REPLAY");
    studio.pass(900ms);
    studio.snap("instant-replay");
    studio.choose("CLEAN FEED");
    studio.snap("clean-feed");
    studio.press(Qt::Key_Escape);

    room.clearInning();
    studio.passTo(Segment::Shop);
    for (const Player &player : std::vector(room.run().players))
        room.player(player.seat.name)
            .send(Command(ShopRequest{1, Deal::Buy, player.stall.offers.front().itemId}));
    room.host().pressReady();
    studio.pass(1500ms);
    studio.snap("between-innings");
}

void shootReplays(Studio &studio)
{
    studio.game().navigator()->open(Screen::Replays);
    studio.shoot("none");
    studio.game().navigator()->back();
    shelveReplays(ReplayLibrary(studio.folder().path()));
    studio.game().navigator()->open(Screen::Replays);
    studio.shoot("list");

    BroadcastModel &broadcast = *studio.game().broadcast();
    broadcast.play(sampleReplay);
    const Timeline timeline = timelineOf(loadReplay(sampleReplay));
    studio.game().replay()->seek(
        toSeconds(timeline.markers.at(timeline.markers.size() * 3 / 4).until - 700ms));
    studio.shoot("home-run");
    studio.choose("HIGHLIGHTS");
    studio.pass(2s);
    studio.snap("highlights");
    studio.game().replay()->seek(toSeconds(timeline.length));
    studio.shoot("end");
}

} // namespace hrd::test::gallery

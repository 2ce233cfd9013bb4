#include "tests/gallery/Scenes.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

const QString sampleReplay = HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay";

void addReplays(const ReplayLibrary &replayList)
{
    QFile sample(sampleReplay);
    const QByteArray bytes = sample.open(QFile::ReadOnly) ? sample.readAll() : QByteArray();
    for (const qsizetype size : {qsizetype(4), bytes.size() / 2, bytes.size(), bytes.size()}) {
        if (QFile copy(replayList.claimNewFile()); copy.open(QFile::WriteOnly))
            copy.write(bytes.first(size));
    }
    ReplayLibrary::setStarred(replayList.files().first(), true);
}

} // namespace

void captureDashboard(GalleryWindow &gallery)
{
    gallery.openLobby(4, false, seededRoom());
    gallery.game().room()->lobby()->changePlace(false);
    gallery.rest();
    TestRoom &room = gallery.room();
    room.join(gallery.players().front());
    startRun(gallery);
    // Long enough for the toast about that to go.
    gallery.wait(8s);
    gallery.capture("before-the-first-inning");
    room.playTo(TestRoom::Stage::Batting);
    play(gallery, {Try::FlyOut, Try::Single, Try::HomeRun, Try::FlyOut, Try::Miss});
    passIntoPitch(gallery, 0.9);
    gallery.captureNow("pitch");
    for (const QString &camera : QStringList{"BROADCAST", "OUTFIELD", "FREE ORBIT"}) {
        gallery.choose(camera);
        gallery.captureNow(camera.toLower().replace(' ', '-'));
    }
    gallery.choose("BEHIND THE BATTER");
    gallery.choose("INSTANT REPLAY");
    gallery.pass(900ms);
    gallery.captureNow("instant-replay");
    gallery.choose("CLEAN FEED");
    gallery.captureNow("clean-feed");
    gallery.press(Qt::Key_Escape);

    room.clearInning();
    gallery.passTo(Segment::Shop);
    for (const Player &player : std::vector(room.run().players))
        room.player(player.seat.name)
            .send(Command(ShopRequest{1, Deal::Buy, player.stall.offers.front().itemId}));
    room.host().pressReady();
    gallery.pass(1500ms);
    gallery.captureNow("between-innings");
}

void captureReplays(GalleryWindow &gallery)
{
    gallery.game().navigator()->open(Screen::Replays);
    gallery.capture("none");
    gallery.game().navigator()->back();
    addReplays(ReplayLibrary(gallery.folder().path()));
    gallery.game().navigator()->open(Screen::Replays);
    gallery.capture("list");

    BroadcastModel &broadcast = *gallery.game().broadcast();
    broadcast.play(sampleReplay);
    const Timeline timeline = timelineOf(loadReplay(sampleReplay));
    gallery.game().replay()->seek(
        toSeconds(timeline.markers.at(timeline.markers.size() * 3 / 4).until - 700ms));
    gallery.capture("home-run");
    gallery.choose("HIGHLIGHTS");
    gallery.pass(2s);
    gallery.captureNow("highlights");
    gallery.game().replay()->seek(toSeconds(timeline.length));
    gallery.capture("end");
}

} // namespace hrd::test::gallery

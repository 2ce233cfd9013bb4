#include "app/models/OpenRoomsModel.h"
#include "net/tcp/Announcement.h"
#include "tests/gallery/Scenes.h"
#include "tests/shell/rig/LongCareer.h"

#include <QQmlExpression>
#include <linux/input-event-codes.h>

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

void capturePage(GalleryWindow &gallery, Screen page, const QString &state)
{
    gallery.game().navigator()->open(page);
    gallery.capture(state);
    gallery.game().navigator()->back();
}

void captureTabs(GalleryWindow &gallery, const QStringList &tabs, const QString &prefix)
{
    for (const QString &tab : tabs) {
        gallery.choose(tab);
        gallery.capture(prefix + tab.toLower());
    }
}

void forgetProfile(GalleryWindow &gallery)
{
    gallery.game().store().editProfile([](Profile &profile) { profile = {}; });
}

/// In the lobby, under way, full, and of another build.
/// Nothing listens on its port.
GatewayAddress absentGateway()
{
    return {"127.0.0.1", 1, fingerprintOf("gallery")};
}

void captureGateway(GalleryWindow &gallery)
{
    Game &game = gallery.game();
    capturePage(gallery, Screen::Gateway, "gateway-empty");
    game.store().editSettings(
        [](Settings &settings) { settings.gateway = absentGateway().toString().toStdString(); });
    capturePage(gallery, Screen::Gateway, "gateway");

    game.navigator()->open(Screen::Join);
    (void)QTest::qWaitFor([&] { return !game.openRooms()->problem().isEmpty(); });
    gallery.capture("join-without-its-gateway");
    std::vector<PublicRoom> rooms;
    for (const std::string &host : gallery.players()) {
        const int index = int(rooms.size());
        rooms.push_back({{.hostName = host,
                          .parkId = game.content().parks.at(rooms.size()).id,
                          .difficulty = "pro",
                          .seats = 1 + index,
                          .inning = 2 * index,
                          .spectators = 12 * index},
                         absentGateway().inviteFor(QString("0123456789ABCDE%1").arg(index))});
    }
    game.openRooms()->list(std::vector<LanGame>());
    game.openRooms()->list(rooms);
    gallery.capture("join-with-public-rooms");
    game.navigator()->back();
    game.store().editSettings([](Settings &settings) { settings.gateway.clear(); });
}

/// For the field that has the focus.
void captureScreenKeyboard(GalleryWindow &gallery)
{
    QQuickItem *field = gallery.window().activeFocusItem();
    QQmlExpression(qmlContext(field), field, "Feedback.typingIn = this").evaluate();
    gallery.capture("screen-keyboard");
    gallery.press(Qt::Key_Escape);
}

void listLanGames(GalleryWindow &gallery)
{
    std::vector<LanGame> games;
    for (const std::string &host : gallery.players()) {
        const int index = int(games.size());
        games.push_back({.room = {.hostName = host,
                                  .parkId = gallery.game().content().parks.at(games.size()).id,
                                  .seats = 2 + index,
                                  .inning = 3 * index},
                         .invite = {"127.0.0.1", defaultPort, "0123456789ABCDEF"}});
    }
    games.back().compatible = false;
    games.back().obstacle = "different game content (host 9f31392b, you 5c0e77a1)";
    gallery.game().openRooms()->list(games);
}

void tapAlong(GalleryWindow &gallery, int firstBeat, int lastBeat)
{
    for (int beat = firstBeat; beat <= lastBeat; ++beat) {
        const Millis late(beat == 5 ? 260 : 25 + beat * 17 % 45);
        gallery.pass(late);
        gallery.tap(KEY_SPACE);
        gallery.pass(CalibrationModel::metronome.period - late);
    }
}

} // namespace

void captureMenus(GalleryWindow &gallery)
{
    Game &game = gallery.game();
    game.player()->setDay(careerDay);
    gallery.capture("title");
    capturePage(gallery, Screen::Solo, "solo");
    capturePage(gallery, Screen::Practice, "practice");
    capturePage(gallery, Screen::Watch, "watch");
    game.store().editSettings([&](Settings &settings) {
        for (const std::string &host : gallery.players())
            settings.recentRooms.push_back(
                {Invite{"127.0.0.1", defaultPort, "0123456789ABCDEF"}.toString().toStdString(),
                 host});
    });
    game.navigator()->open(Screen::Join);
    gallery.capture("join");
    captureScreenKeyboard(gallery);
    gallery.choose("JOIN");
    gallery.capture("join-without-an-invite");
    listLanGames(gallery);
    gallery.capture("join-with-lan-games");
    game.navigator()->back();
    captureGateway(gallery);
    capturePage(gallery, Screen::Connecting, "connecting");

    game.solo()->start({}, 0, "99999999999");
    gallery.capture("notice");
    game.notices()->dismiss();

    std::vector<RunSetup> saved;
    for (const Mode mode : {Mode::Solo, Mode::Coop}) {
        TestRoom room(game.content(), {.mode = mode});
        room.join(gallery.players().front(), AccessRight::Owner).pressReady();
        room.playTo(TestRoom::Stage::Batting);
        const Invite joinedBy{"127.0.0.1", defaultPort, "0123456789ABCDEF"};
        gallery.folder().save({room.state(), room.host().client().claim().token,
                               mode == Mode::Coop ? joinedBy.toString().toStdString() : ""});
        saved.push_back(room.run().setup);
    }
    game.store().reload();
    gallery.capture("title-with-saved-runs");
    for (const RunSetup &run : saved)
        gallery.folder().forget(run);
    forgetProfile(gallery);
    game.store().reload();
    gallery.capture("title-new-player");
}

void captureClubhouse(GalleryWindow &gallery)
{
    const Content &content = gallery.game().content();
    gallery.game().store().editProfile(
        [&](Profile &profile) { profile.metaPoints += content.cosmetics.at(1).unlockCost; });
    gallery.game().navigator()->open(Screen::Clubhouse);
    captureTabs(gallery, {"BATTERS", "ITEMS", "RECORDS", "LEADERBOARD", "COSMETICS"}, {});
    const QString hat = QString::fromStdString(content.cosmetics.at(1).name);
    gallery.focus(hat);
    gallery.capture("trying-on");
    gallery.choose(hat);
    gallery.capture("unlocking");
    gallery.choose("UNLOCK");
    gallery.capture("unlocked");
    gallery.pass(8s);
    forgetProfile(gallery);
    captureTabs(gallery, {"BATTERS", "RECORDS", "LEADERBOARD"}, "new-player-");
}

void captureSettings(GalleryWindow &gallery)
{
    gallery.game().navigator()->open(Screen::Settings);
    captureTabs(gallery, {"GAME", "SOUND", "PICTURE", "STREAMING", "CONTROLS"}, {});
    gallery.choose("CHARGE");
    gallery.capture("rebinding");
    gallery.game().input()->capture({});

    CalibrationModel &calibration = *gallery.game().calibration();
    gallery.game().navigator()->open(Screen::Calibration);
    gallery.capture("calibration");
    calibration.start();
    gallery.pass(CalibrationModel::leadIn);
    tapAlong(gallery, 0, 6);
    gallery.captureNow("calibration-running");
    tapAlong(gallery, 7, 15);
    gallery.passUntil([&] { return calibration.view().finished; });
    gallery.capture("calibration-result");
    calibration.start();
    gallery.passUntil([&] { return calibration.view().finished; });
    gallery.capture("calibration-no-result");
    calibration.stop();
}

void captureLesson(GalleryWindow &gallery)
{
    PracticeModel &practice = *gallery.game().practice();
    forgetProfile(gallery);
    practice.welcome();
    gallery.capture("welcome");
    gallery.choose("TAKE THE LESSON");
    gallery.passTo(Segment::AtBat);
    gallery.capture("place");

    Client &client = gallery.me().client();
    const auto now = [&] { return gallery.session()->now(); };
    for (double position = 0; practice.lesson().step == int(LessonStep::Place);
         position = std::remainder(position + 0.1, 2)) {
        client.batInput().place(position, now());
        gallery.rest();
    }
    for (const Millis held : {200ms, 900ms}) {
        client.batInput().startCharge(now());
        gallery.pass(held);
        gallery.captureNow(held < 500ms ? "charge" : "charge-again");
        client.releaseCharge(now());
        gallery.rest();
    }
    gallery.me().bat(Try::Miss);
    passToCall(gallery);
    gallery.capture("mistake");
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("hold");
    gallery.passUntil([&] { return practice.lesson().cueIsSwing; });
    gallery.captureNow("let-go");
    for (const auto &[intent, state] :
         {std::pair{Try::HomeRun, "aim"}, {Try::HomeRun, "slap"}, {Try::Single, "pull"}}) {
        gallery.me().bat(intent);
        passToCall(gallery);
        gallery.capture(state);
        client.batInput().setAim(Aim::High);
    }
    for (const auto &[step, state] : {std::pair{LessonStep::Push, "push"},
                                      {LessonStep::Bucket, "bucket"},
                                      {LessonStep::Outs, "outs"}}) {
        while (practice.lesson().step < int(step)) {
            gallery.me().bat(Try::Miss);
            passToCall(gallery);
        }
        gallery.capture(state);
    }
    gallery.pass(2s);
    client.batInput().startCharge(now());
    gallery.capture("last-step");
    gallery.passUntil([&] { return !practice.isInLesson(); });
    gallery.capture("end");
}

} // namespace hrd::test::gallery

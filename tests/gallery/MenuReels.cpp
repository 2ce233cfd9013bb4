#include "app/models/LanGamesModel.h"
#include "net/tcp/Announcement.h"
#include "tests/gallery/Reels.h"

#include <linux/input-event-codes.h>

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

void shootPage(Studio &studio, Screen page, const QString &state)
{
    studio.game().navigator()->open(page);
    studio.shoot(state);
    studio.game().navigator()->back();
}

void shootTabs(Studio &studio, const QStringList &tabs, const QString &prefix)
{
    for (const QString &tab : tabs) {
        studio.choose(tab);
        studio.shoot(prefix + tab.toLower());
    }
}

void forgetProfile(Studio &studio)
{
    studio.game().store().editProfile([](Profile &profile) { profile = {}; });
}

/// In the lobby, under way, full, and of another build.
void hearLanGames(Studio &studio)
{
    std::vector<LanGame> games;
    for (const std::string &host : studio.players()) {
        const int index = int(games.size());
        games.push_back({.room = {.hostName = host,
                                  .parkId = studio.game().content().parks.at(games.size()).id,
                                  .seats = 2 + index,
                                  .inning = 3 * index},
                         .invite = {"127.0.0.1", defaultPort, "0123456789ABCDEF"}});
    }
    games.back().compatible = false;
    games.back().obstacle = "different game content (host 9f31392b, you 5c0e77a1)";
    studio.game().lanGames()->list(games);
}

void tapAlong(Studio &studio, int firstBeat, int lastBeat)
{
    for (int beat = firstBeat; beat <= lastBeat; ++beat) {
        const Millis late(beat == 5 ? 260 : 25 + beat * 17 % 45);
        studio.pass(late);
        studio.tap(KEY_SPACE);
        studio.pass(CalibrationModel::metronome.period - late);
    }
}

} // namespace

void shootMenus(Studio &studio)
{
    Game &game = studio.game();
    studio.shoot("title");
    shootPage(studio, Screen::Solo, "solo");
    shootPage(studio, Screen::Practice, "practice");
    shootPage(studio, Screen::Watch, "watch");
    game.store().editSettings([&](Settings &settings) {
        for (const std::string &host : studio.players())
            settings.recentRooms.push_back(
                {Invite{"127.0.0.1", defaultPort, "0123456789ABCDEF"}.toString().toStdString(),
                 host});
    });
    game.navigator()->open(Screen::Join);
    studio.shoot("join");
    studio.choose("JOIN");
    studio.shoot("join-without-an-invite");
    hearLanGames(studio);
    studio.shoot("join-with-lan-games");
    game.navigator()->back();
    shootPage(studio, Screen::Connecting, "connecting");

    game.launcher()->startSolo({}, 0, "99999999999");
    studio.shoot("notice");
    game.notices()->dismiss();

    std::vector<RunSetup> saved;
    for (const Mode mode : {Mode::Solo, Mode::Coop}) {
        TestRoom room(game.content(), {.mode = mode});
        room.join(studio.players().front(), Right::Owner).pressReady();
        room.playTo(TestRoom::Stage::Batting);
        const Invite joinedBy{"127.0.0.1", defaultPort, "0123456789ABCDEF"};
        studio.folder().save({room.state(), room.host().client().claim().token,
                              mode == Mode::Coop ? joinedBy.toString().toStdString() : ""});
        saved.push_back(room.run().setup);
    }
    game.store().reload();
    studio.shoot("title-with-saved-runs");
    for (const RunSetup &run : saved)
        studio.folder().forget(run);
    forgetProfile(studio);
    game.store().reload();
    studio.shoot("title-new-player");
}

void shootClubhouse(Studio &studio)
{
    const Content &content = studio.game().content();
    studio.game().store().editProfile(
        [&](Profile &profile) { profile.metaPoints += content.cosmetics.at(1).unlockCost; });
    studio.game().navigator()->open(Screen::Clubhouse);
    shootTabs(studio, {"BATTERS", "ITEMS", "RECORDS", "LEADERBOARD", "COSMETICS"}, {});
    const QString hat = QString::fromStdString(content.cosmetics.at(1).name);
    studio.focus(hat);
    studio.shoot("trying-on");
    studio.choose(hat);
    studio.shoot("unlocking");
    studio.choose("UNLOCK");
    studio.shoot("unlocked");
    studio.pass(8s);
    forgetProfile(studio);
    shootTabs(studio, {"BATTERS", "RECORDS", "LEADERBOARD"}, "new-player-");
}

void shootSettings(Studio &studio)
{
    studio.game().navigator()->open(Screen::Settings);
    shootTabs(studio, {"GAME", "SOUND", "PICTURE", "STREAMING", "CONTROLS"}, {});
    studio.choose("CHARGE");
    studio.shoot("rebinding");
    studio.game().input()->capture({});

    CalibrationModel &calibration = *studio.game().calibration();
    studio.game().navigator()->open(Screen::Calibration);
    studio.shoot("calibration");
    calibration.start();
    studio.pass(CalibrationModel::leadIn);
    tapAlong(studio, 0, 6);
    studio.snap("calibration-running");
    tapAlong(studio, 7, 15);
    studio.passUntil([&] { return calibration.view().finished; });
    studio.shoot("calibration-result");
    calibration.start();
    studio.passUntil([&] { return calibration.view().finished; });
    studio.shoot("calibration-no-result");
    calibration.stop();
}

void shootLesson(Studio &studio)
{
    PracticeModel &practice = *studio.game().practice();
    forgetProfile(studio);
    practice.welcome();
    studio.shoot("welcome");
    studio.choose("TAKE THE LESSON");
    studio.passTo(Segment::AtBat);
    studio.shoot("place");

    Client &client = studio.me().client();
    const auto now = [&] { return studio.session()->now(); };
    for (double position = 0; practice.lesson().step == int(LessonStep::Place);
         position = std::remainder(position + 0.1, 2)) {
        client.batInput().place(position, now());
        studio.rest();
    }
    for (const Millis held : {200ms, 900ms}) {
        client.batInput().startCharge(now());
        studio.pass(held);
        studio.snap(held < 500ms ? "charge" : "charge-again");
        client.releaseCharge(now());
        studio.rest();
    }
    studio.me().bat(Try::Miss);
    passToCall(studio);
    studio.shoot("mistake");
    passIntoPitch(studio, 0.6);
    studio.snap("hold");
    studio.passUntil([&] { return practice.lesson().cueIsSwing; });
    studio.snap("let-go");
    for (const auto &[intent, state] :
         {std::pair{Try::HomeRun, "aim"}, {Try::HomeRun, "slap"}, {Try::Single, "last-step"}}) {
        studio.me().bat(intent);
        passToCall(studio);
        studio.shoot(state);
        client.batInput().setAim(Aim::High);
    }
    studio.passUntil([&] { return !practice.isInLesson(); });
    studio.shoot("end");
}

} // namespace hrd::test::gallery

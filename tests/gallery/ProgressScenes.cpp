#include "tests/gallery/Scenes.h"
#include "tests/shell/rig/LongCareer.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

void giveLongCareer(GalleryWindow &gallery)
{
    gallery.game().store().editProfile([&](Profile &profile) {
        profile = longCareer(gallery.game().content(), gallery.players().front());
    });
}

/// Those with the most to read.
const auto &wordiest(const auto &definitions)
{
    return *std::ranges::max_element(definitions, {},
                                     [](const auto &each) { return each.text.size(); });
}

std::string dayOfWordiestTwist(const Content &content)
{
    for (QDate day(2031, 1, 1);; day = day.addDays(1)) {
        std::string date = day.toString(Qt::ISODate).toStdString();
        if (dailyOn(content, date).twist == &wordiest(content.twists))
            return date;
    }
}

void captureSoloChoices(GalleryWindow &gallery)
{
    Game &game = gallery.game();
    game.player()->setDay(dayOfWordiestTwist(game.content()));
    gallery.capture("title");
    game.navigator()->open(Screen::Solo);
    gallery.capture("no-league");
    for (std::size_t league = 0; league < game.content().leagues.size(); ++league)
        gallery.choose("HIGHER LEAGUE");
    gallery.capture("top-league");
    gallery.choose("DAILY");
    gallery.capture("daily");
    game.player()->setDay(careerDay);
    gallery.capture("daily-tried");
    gallery.choose("CHALLENGE");
    gallery.choose(QString::fromStdString(wordiest(game.content().challenges).name));
    gallery.capture("challenge");
    game.navigator()->back();
}

void winEveryInning(GalleryWindow &gallery)
{
    for (int inning = 1; inning <= standardInnings; ++inning) {
        gallery.room().clearInning();
        if (gallery.room().phase() == Phase::Shop)
            goShopping(gallery.room());
    }
    passToResults(gallery);
}

/// No scripted batter gets that far, so the views are given a run that has.
void showLongestResults(GalleryWindow &gallery)
{
    RoomState state = gallery.room().state();
    RunState run = gallery.room().run();
    run.inning = maxInnings;
    for (Inning &inning : run.innings) {
        inning.cleared = &inning != &run.innings.back();
        inning.score = 888'888;
    }
    run.players.front().box.catches = 12;
    state.run = run;
    const ViewContext view{gallery.game().content(), state, gallery.me().id()};
    const Award award{
        .newBest = true, .feats = {view.content.feats.front().id}, .extraInnings = true};
    gallery.game().room()->setProperty("run", QVariant::fromValue(runView(view)));
    gallery.game().room()->setProperty("results", QVariant::fromValue(resultsView(view, award)));
}

} // namespace

void captureRunChoices(GalleryWindow &gallery)
{
    const Content &content = gallery.game().content();
    giveLongCareer(gallery);
    captureSoloChoices(gallery);
    const std::vector<std::pair<QString, Setup>> choices{
        {"league", {.league = int(content.leagues.size())}},
        {"daily", {.daily = true, .date = dayOfWordiestTwist(content)}},
        {"challenge", {.challengeId = wordiest(content.challenges).id}}};
    for (const auto &[state, setup] : choices) {
        for (const bool hosting : {true, false}) {
            gallery.openLobby(4, hosting, {.setup = setup});
            gallery.capture((hosting ? "host-" : "guest-") + state);
        }
    }
}

void captureAlmanac(GalleryWindow &gallery)
{
    const auto captureEach = [&](const QStringList &buttons, const QString &prefix) {
        for (const QString &button : buttons) {
            gallery.choose(button);
            gallery.capture(prefix + button.toLower().replace(' ', '-'));
        }
    };
    giveLongCareer(gallery);
    gallery.game().navigator()->open(Screen::Almanac);
    captureEach({"ITEMS", "PITCHERS", "WORKS", "DARES", "BALLS"}, "cards-");
    gallery.focus("LOCKED");
    gallery.capture("cards-locked");
    captureEach({"FEATS", "LEAGUES", "CHALLENGES", "PAST RUNS"}, {});
    gallery.game().store().editProfile([](Profile &profile) { profile = {}; });
    captureEach({"PAST RUNS", "LEAGUES", "CARDS"}, "new-player-");
}

void captureWinAndAfter(GalleryWindow &gallery)
{
    gallery.game().store().editProfile([](Profile &profile) { profile = {}; });
    gallery.openLobby(4, true, {.setup = {.daily = true, .date = careerDay}});
    startRun(gallery);
    winEveryInning(gallery);
    gallery.capture("score");
    for (const QString tab : {"BUILDS", "FEATS", "SHARE"}) {
        gallery.choose(tab);
        gallery.capture(tab.toLower());
    }
    gallery.choose("SCORE");

    TestRoom &room = gallery.room();
    room.player(gallery.players().at(1)).send(LobbyRequest(PlayOn()));
    gallery.capture("asked-to-play-on");
    gallery.choose("EXTRA INNINGS");
    gallery.capture("waiting-to-play-on");
    for (const std::size_t guest : {2U, 3U})
        room.player(gallery.players().at(guest)).send(LobbyRequest(PlayOn()));
    room.loseInning();
    passToResults(gallery);
    gallery.capture("extra-innings");
    showLongestResults(gallery);
    gallery.captureNow("thirty-innings");
}

} // namespace hrd::test::gallery

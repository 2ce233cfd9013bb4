#include "app/storage/ContentLoader.h"
#include "tests/gallery/Scenes.h"
#include "tests/overlay/browser/Browser.h"
#include "tests/shell/rig/KeyWindow.h"

#include <QPainter>
#include <QScopeGuard>
#include <QTest>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

constexpr int filmedInning = standardInnings;

void captureUnder(Tab &overlay, GalleryWindow &gallery, const QString &state, const QString &phase)
{
    if (!QTest::qWaitFor([&] { return overlay.value("root.dataset.phase") == phase; }))
        throw std::runtime_error("The overlay has not reached " + phase.toStdString());
    // Its alerts run on the real clock, and would outlast the inning.
    if (phase != "batting")
        overlay.value("clearAlert()");
    QImage picture = gallery.draw();
    QPainter(&picture).drawImage(0, 0, QImage::fromData(overlay.png()));
    gallery.save(picture, state);
}

void captureKeyWindow(GalleryWindow &gallery)
{
    if (!QTest::qWaitFor([] { return keyWindow() && keyWindow()->isExposed(); }))
        throw std::runtime_error("The key-colour window has not opened");
    gallery.save(keyWindow()->grabWindow(), "key-window");
}

void takeFreeCards(TestRoom &room, const Player &player)
{
    const auto take = [&](Deal deal, const std::vector<std::string> &cards) {
        room.player(player.seat.name)
            .send(Command(ShopRequest{room.run().inning, deal, cards.at(0)}));
    };
    take(Deal::Reward, player.stall.rewards);
    take(Deal::Pick, player.stall.picks);
}

/// Plays singles until the window's own player is up, or until somebody else is.
void playUntilMyTurnIs(GalleryWindow &gallery, bool mine)
{
    while ((gallery.room().batter().id() == gallery.me().id()) != mine)
        play(gallery, {Try::Single});
}

} // namespace

void captureManual(GalleryWindow &gallery)
{
    StreamModel &stream = *gallery.game().stream();
    stream.setOverlay(true);
    Browser browser;
    Tab overlay = browser.open(stream.view().url);
    if (!QTest::qWaitFor([&] { return stream.view().sources == 1; }))
        throw std::runtime_error("The overlay has not connected");
    gallery.game().navigator()->open(Screen::Settings);
    gallery.choose("STREAMING");
    gallery.captureNow("streaming-page");
    gallery.game().navigator()->back();

    RoomOptions options = seededRoom();
    options.setup.parkId = "harbor-yard";
    gallery.openLobby(4, true, options);
    TestRoom &room = gallery.room();
    for (std::size_t each = 1; each < gallery.players().size(); ++each)
        room.player(gallery.players().at(each)).pressReady();
    room.player(gallery.players().at(1))
        .send(Notice(Chat{.text = "I fill the bases, you bring us home."}));
    gallery.pass(8s);
    gallery.captureNow("lobby");

    startRun(gallery);
    room.clearInning();
    goShopping(room);
    room.playTo(Stage::Map);
    room.clearInning();
    room.playTo(Stage::Map);
    room.clearInning();
    gallery.passTo(Segment::BossDown);
    gallery.pass(2000ms);
    gallery.captureNow("boss-down");
    gallery.passTo(Segment::Shop);
    room.player(gallery.players().at(1)).pressReady();
    takeFreeCards(room, Player(room.run().players.front()));
    gallery.pass(10s);
    gallery.capture("shop");
    captureUnder(overlay, gallery, "overlay-shop", "shop");
    room.playTo(Stage::Map);
    gallery.pass(8s);
    captureUnder(overlay, gallery, "overlay-map", "map");

    stream.setKeyWindow(int(KeyColour::Magenta));
    room.playTo(Stage::Batting);
    play(gallery, {Try::Single, Try::HomeRun, Try::FlyOut, Try::Single, Try::HomeRun, Try::Single});
    playUntilMyTurnIs(gallery, true);
    passIntoPitch(gallery, 0.88);
    gallery.captureNow("at-bat");
    gallery.game().settings()->set_hideRepeats(true);
    captureKeyWindow(gallery);
    stream.setKeyWindow(0);
    // Drawing takes longer than an alert lasts, so this one must not end.
    overlay.value(
        "clearAlert(); raiseAlert = (raise => banner => raise(banner, 1e6))(raiseAlert); 0");
    play(gallery, {Try::HomeRun});
    gallery.pass(900ms);
    if (!QTest::qWaitFor([&] { return !overlay.text("#alert .total").isEmpty(); }))
        throw std::runtime_error("The overlay has not shown the home run's points");
    captureUnder(overlay, gallery, "overlay", "batting");

    play(gallery, {Try::FlyOut, Try::Single, Try::HomeRun});
    playUntilMyTurnIs(gallery, false);
    gallery.game().room()->wantDashboard(true);
    passIntoPitch(gallery, 0.88);
    gallery.captureNow("dashboard");
}

Content withABuildThatGoesOff(Content content)
{
    for (Batter &batter : content.batters) {
        batter.batId = "sledgehammer";
        batter.kit = {"bunt-sign", "grand-salami", "hall-of-mirrors", "pine-tar", "stopwatch"};
    }
    for (Pitcher &pitcher : content.pitchers)
        pitcher.finale = pitcher.id == "phantom";
    content.tuning.rookie.goals.at(filmedInning - 1) =
        loadContent()->tuning.rookie.goals.at(filmedInning - 1);
    return content;
}

void captureHomeRunFrames(GalleryWindow &gallery)
{
    constexpr Millis frameTime{80};
    RoomOptions options = seededRoom();
    options.setup.encore = false;
    gallery.openLobby(3, true, options);
    TestRoom &room = gallery.room();
    startRun(gallery);
    for (int inning = 1; inning < filmedInning; ++inning)
        room.clearInning();
    room.playTo(Stage::Map);
    gallery.pass(10s);

    const std::function<void()> advance = room.afterStep;
    const auto restore = qScopeGuard([&] { room.afterStep = advance; });
    int frame = 0;
    const auto film = [&](const std::function<void()> &action) {
        RealTime due = room.now();
        room.afterStep = [&] {
            advance();
            for (; due <= room.now(); due += frameTime)
                gallery.save(gallery.draw(), QString::asprintf("%03d", frame++));
        };
        action();
        room.afterStep = advance;
    };
    gallery.game().room()->playBall();
    gallery.passUntil([&] { return gallery.show().shot().bossEnters; });
    gallery.pass(400ms);
    film([&] { gallery.pass(1700ms); });

    while (room.batter().id() != gallery.me().id())
        play(gallery, {Try::FlyOut});
    play(gallery, {Try::Single, Try::Single, Try::Single});
    passIntoPitch(gallery, 0);
    film([&] {
        gallery.me().bat(Try::HomeRun);
        passToCall(gallery);
        gallery.passUntil([&] { return gallery.game().room()->atBat()->play().turnOver; });
    });
    if (room.run().current().score < room.run().current().goal)
        throw std::runtime_error("The filmed home run has not reached the goal");
    gallery.passTo(Segment::Outro);
    gallery.pass(700ms);
    film([&] { gallery.pass(2800ms); });
    gallery.captureNow("end");
}

} // namespace hrd::test::gallery

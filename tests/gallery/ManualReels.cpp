#include "tests/gallery/Reels.h"
#include "tests/overlay/browser/Browser.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScopeGuard>
#include <QTest>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

void snapUnder(Tab &overlay, Studio &studio, const QString &state, const QString &phase)
{
    if (!QTest::qWaitFor([&] { return overlay.value("root.dataset.phase") == phase; }))
        throw std::runtime_error("The overlay has not reached " + phase.toStdString());
    // Its alerts run on the real clock, and would outlast the inning.
    if (phase != "batting")
        overlay.value("clearAlert()");
    QImage picture = studio.draw();
    QPainter(&picture).drawImage(0, 0, QImage::fromData(overlay.png()));
    studio.save(picture, state);
}

void snapKeyWindow(Studio &studio)
{
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto found = std::ranges::find(windows, "Home Run Derby overlay", &QWindow::title);
    if (found == windows.end())
        throw std::runtime_error("The key-colour window has not opened");
    studio.save(qobject_cast<QQuickWindow *>(*found)->grabWindow(), "key-window");
}

} // namespace

void shootManual(Studio &studio)
{
    StreamModel &stream = *studio.game().stream();
    stream.setOverlay(true);
    Browser browser;
    Tab overlay = browser.open(stream.view().url);
    if (!QTest::qWaitFor([&] { return stream.view().sources == 1; }))
        throw std::runtime_error("The overlay has not connected");
    studio.game().navigator()->open(Screen::Settings);
    studio.choose("STREAMING");
    studio.snap("streaming-page");
    studio.game().navigator()->back();

    RoomOptions options = seededRoom();
    options.setup.parkId = "harbor-yard";
    studio.gather(4, true, options);
    TestRoom &room = studio.room();
    for (std::size_t each = 1; each < studio.players().size(); ++each)
        room.player(studio.players().at(each)).pressReady();
    room.player(studio.players().at(1))
        .send(Notice(Chat{.text = "I fill the bases, you bring us home."}));
    studio.pass(8s);
    studio.snap("lobby");

    startRun(studio);
    room.clearInning();
    goShopping(room);
    room.playTo(Stage::Map);
    room.clearInning();
    room.playTo(Stage::Map);
    room.clearInning();
    studio.passTo(Segment::BossDown);
    studio.pass(2000ms);
    studio.snap("boss-down");
    studio.passTo(Segment::Shop);
    room.player(studio.players().at(1)).pressReady();
    studio.shoot("shop");
    snapUnder(overlay, studio, "overlay-shop", "shop");
    room.playTo(Stage::Map);
    studio.pass(8s);
    snapUnder(overlay, studio, "overlay-map", "map");

    room.playTo(Stage::Batting);
    play(studio, {Try::Single, Try::HomeRun, Try::FlyOut, Try::Single, Try::HomeRun, Try::Single});
    passIntoPitch(studio, 0.88);
    studio.snap("at-bat");
    studio.game().settings()->set_hideRepeats(true);
    stream.setKeyWindow(int(KeyColour::Magenta));
    play(studio, {Try::HomeRun});
    studio.pass(900ms);
    snapUnder(overlay, studio, "overlay", "batting");
    snapKeyWindow(studio);
    stream.setKeyWindow(0);

    play(studio, {Try::FlyOut, Try::Single, Try::HomeRun});
    studio.game().room()->wantDashboard(true);
    passIntoPitch(studio, 0.88);
    studio.snap("dashboard");
}

void filmHomeRun(Studio &studio)
{
    constexpr Millis frameTime{70};
    studio.game().launcher()->startSolo("harbor-yard", 0, "7");
    studio.room().playTo(TestRoom::Stage::Batting);
    studio.me().bat(Try::Single);
    studio.me().bat(Try::Single);
    Client &client = studio.me().client();
    studio.passUntil([&] { return client.turn()->pitch() != nullptr; });

    const std::function<void()> advance = studio.room().afterStep;
    RealTime due = studio.room().now();
    int frame = 0;
    studio.room().afterStep = [&] {
        advance();
        for (; due <= studio.room().now(); due += frameTime)
            studio.snap(QString::asprintf("%03d", frame++));
    };
    const auto restore = qScopeGuard([&] { studio.room().afterStep = advance; });
    passIntoPitch(studio, 0);
    studio.me().bat(Try::HomeRun);
    passToCall(studio);
    studio.pass(1300ms);
}

} // namespace hrd::test::gallery

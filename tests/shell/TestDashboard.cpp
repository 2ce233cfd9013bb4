#include "tests/shell/ShellSuite.h"

using namespace hrd::test;

class TestDashboard : public ShellSuite
{
    Q_OBJECT

private slots:
    void aSpectatorLandsOnTheLiveAtBat();
    void noPanelRevealsAHitBeforeItLands();
    void betweenInningsItShowsTheShop();
    void hasFourCamerasAndACleanFeed();
    void anInstantReplayGivesWayToTheGame();
    void aSeatedPlayerHasItUntilTheirTurn();

private:
    /// From the middle of the first inning of a run that takes two home runs an inning.
    static void watch(Shell &shell)
    {
        shell.room().join("First", AccessRight::Owner).pressReady();
        shell.room().join("Second").pressReady();
        shell.room().playTo(Stage::Batting);
        shell.room().batter().bat(Try::Miss);
        shell.join({}, true);
    }
};

void TestDashboard::aSpectatorLandsOnTheLiveAtBat()
{
    Shell shell;

    watch(shell);

    QCOMPARE(shell.screen(), Screen::Dashboard);
    QCOMPARE(shell.game().moment().act, Act::AtBat);
    for (const char *text : {"LINEUP", "FEED", "SPRAY CHART", "LONGEST HITS", "PACE", "LAST HIT",
                             "TOTAL", "AT BAT", "First · SWING AND A MISS"})
        VERIFY_SHOWS(shell, text);
    shell.click("CHEER");
    QCOMPARE(shell.room().player("First").got<Cheer>().size(), 1U);
}

void TestDashboard::noPanelRevealsAHitBeforeItLands()
{
    Shell shell;
    watch(shell);
    shell.room().batter().bat(Try::HomeRun);
    const AtBatResult hit = shell.room().logged<AtBatResult>().back();
    const auto charts = [&] {
        return shell.game().dashboard()->property("charts").value<ChartsView>();
    };

    QVERIFY(shell.waitUntil(
        [&] { return shell.game().moment().hit.value_or(HitMoment()).progress > 0.9; }));
    QVERIFY(!charts().lastHit.seen && charts().longest.isEmpty());
    QCOMPARE(charts().pace.last().toPointF().y(), 0);
    QVERIFY(shell.texts().filter("HOME RUN").isEmpty());

    QVERIFY(shell.waitFor("HOME RUN · First"));
    VERIFY_SHOWS(shell, QString::number(qRound(hit.exitSpeedMph.value().value())));
    VERIFY_SHOWS(shell, QString("%1°").arg(qRound(hit.launchAngleDeg.value().value())));
    QCOMPARE(qRound(charts().lastHit.arc.last().toPointF().x()), hit.distanceFt);
    QCOMPARE(charts().pace.last().toPointF().y(), shell.room().run().current().score);
    QCOMPARE(charts().longest.size(), 1);
}

void TestDashboard::betweenInningsItShowsTheShop()
{
    Shell shell;
    watch(shell);
    shell.room().clearInning();
    TestPeer &buyer = shell.room().player("Second");
    const std::string itemId =
        std::ranges::min(buyer.player().stall.offers, {}, &Offer::price).itemId;
    buyer.send(Command(ShopRequest{1, Deal::Buy, itemId}));
    buyer.pressReady();

    QVERIFY(shell.waitFor("NEXT PITCHER"));

    const Content &content = shell.room().content();
    for (const std::string &text :
         Names{"READY", "SHOPPING", "BEST HIT", "HOME RUN · First",
               "BOUGHT " + find(content.items, itemId)->name,
               find(content.pitchers, shell.room().run().innings[1].pitcherId)->name})
        VERIFY_SHOWS(shell, QString::fromStdString(text));
    QVERIFY(shell.waitUntil([&] { return shell.game().moment().hit.has_value(); }));
}

void TestDashboard::hasFourCamerasAndACleanFeed()
{
    Shell shell;
    watch(shell);
    for (int camera = 0;
         const char *name : {"BEHIND THE BATTER", "BROADCAST", "OUTFIELD", "FREE ORBIT"}) {
        shell.click(name);
        QCOMPARE(shell.game().moment().camera, CameraChoice(camera++));
    }
    shell.click("Orbit left");
    QCOMPARE(shell.game().moment().orbit.bearingDeg, Orbit().bearingDeg + 20);
    shell.tap(KEY_V);
    QCOMPARE(shell.game().moment().camera, CameraChoice::Batter);
    const QRectF framed = shell.game().dashboard()->stage();
    QVERIFY(framed.width() < 800);

    shell.click("CLEAN FEED");

    QCOMPARE(shell.game().dashboard()->stage(), QRectF(0, 0, 1280, 720));
    QVERIFY(shell.texts().size() <= 1);
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.game().dashboard()->stage(), framed);
    shell.game().launcher()->leave();
    shell.settle();
    QVERIFY(shell.game().dashboard()->stage().isEmpty());
}

void TestDashboard::anInstantReplayGivesWayToTheGame()
{
    Shell shell;
    watch(shell);
    shell.room().batter().bat(Try::FlyOut);
    QVERIFY(shell.waitFor("FLY OUT · First"));
    const std::shared_ptr<const Flight> flight = shell.game().moment().hit.value().flight;
    QVERIFY(shell.waitUntil([&] { return !shell.game().moment().hit; }));

    shell.click("INSTANT REPLAY");

    QVERIFY(shell.waitUntil([&] { return shell.game().moment().hit.has_value(); }, Millis(1000)));
    QCOMPARE(shell.game().moment().hit.value().flight, flight);
    QCOMPARE(shell.game().moment().lineup.at(shell.game().moment().featured).slot, 0);
    shell.wait(Millis(4000));
    QCOMPARE(shell.game().moment().lineup.at(shell.game().moment().featured).slot, 1);
}

void TestDashboard::aSeatedPlayerHasItUntilTheirTurn()
{
    Shell shell(withoutCutscenes());
    shell.join({"First"});
    shell.playTo(Stage::Batting);
    QVERIFY(shell.waitFor("DASHBOARD"));

    shell.click("DASHBOARD");
    QCOMPARE(shell.screen(), Screen::Dashboard);
    shell.click("BACK TO THE FIELD");
    QCOMPARE(shell.screen(), Screen::AtBat);
    shell.click("DASHBOARD");
    shell.room().batter().bat(Try::FlyOut);

    QVERIFY(shell.waitUntil([&] { return shell.me().client().turn() != nullptr; }));
    QCOMPARE(shell.screen(), Screen::AtBat);
    QVERIFY(shell.waitFor("YOUR TURN!"));
    QVERIFY(!shell.button("DASHBOARD"));
}

HRD_SUITE(TestDashboard)
#include "TestDashboard.moc"

#include "tests/shell/ShellSuite.h"

#include "game/run/PlayTimes.h"

using namespace hrd;
using namespace hrd::test;

class TestAtBat : public ShellSuite
{
    Q_OBJECT

private slots:
    void coopStrip();
    void keysSwingAndTheReadOutSaysWhy_data();
    void keysSwingAndTheReadOutSaysWhy();
    void swingInTheWindUpIsToldOffAndCostsNothing();
    void tallyTellsSumsFromProductsAndTheScoreboardWaitsForIt();
    void theLatestOfTwoHeldKeysSteers();
    void watcherLearnsOfAHomeRunOnlyWhenItLands();
    void bigCheerFrom450Feet();
    void feedKeepsEightLines();
    void watcherCallsCheersAndChangesCamera();
    void pauseBeginsAfterThePitchInFlight();
    void switchingWindowsPausesABatter_data();
    void switchingWindowsPausesABatter();
    void longPauseMakesABatterAwayUntilTheyComeBack();
    void timeStopsThePitcher();
    void reconnectingIsShownOnBothSides();
};

namespace {

bool waitForPitch(Shell &shell)
{
    return shell.waitUntil(
        [&] { return shell.me().client().turn() && shell.me().client().turn()->pitch(); });
}

/// Until that long before the moment that sends the pitch to centre field.
void waitUntilBeforeIdeal(Shell &shell, Millis before)
{
    const TurnDriver &turn = *shell.me().client().turn();
    const Millis wait =
        turn.windUpStart() + idealSwingAt(*turn.pitch()) - before - shell.visit()->now();
    const Millis step = std::exchange(shell.room().step, Millis(1));
    shell.wait(wait);
    shell.room().step = step;
}

void startBatting(Shell &shell)
{
    shell.host({"Sam"});
    shell.playTo(Stage::Batting);
}

} // namespace

void TestAtBat::coopStrip()
{
    ShellOptions options = withoutCutscenes();
    options.content.batters.front().perks.push_back(
        {.on = Trigger::Turn, .effect = Effect::ExtraOuts, .amount = 1});
    Shell shell(options);
    startBatting(shell);
    QVERIFY(waitForPitch(shell));

    for (const char *text :
         {"CO-OP", "TEAM POOL", "8 OUTS LEFT", "NEXT UP: Sam", "SECOND LIFE", "GOAL 300"})
        VERIFY_SHOWS(shell, text);
    shell.me().bat(Try::FlyOut);
    QVERIFY(shell.waitFor("OUT"));
    QVERIFY(!shell.shows("SECOND LIFE"));
    VERIFY_SHOWS(shell, "8 OUTS LEFT");
    shell.me().bat(Try::FlyOut);

    QVERIFY(shell.waitFor("TURN OVER"));
    VERIFY_SHOWS(shell, "7 OUTS LEFT");
    QVERIFY(shell.waitFor("Sam IS UP"));
}

void TestAtBat::keysSwingAndTheReadOutSaysWhy_data()
{
    QTest::addColumn<bool>("toggle");
    QTest::addColumn<int>("lagMs");
    QTest::addColumn<QString>("timing");

    QTest::newRow("hold") << false << 0 << "EARLY 20 MS";
    QTest::newRow("toggle") << true << 0 << "EARLY 20 MS";
    QTest::newRow("calibrated lag") << false << -35 << "LATE 15 MS";
}

void TestAtBat::keysSwingAndTheReadOutSaysWhy()
{
    QFETCH(bool, toggle);
    QFETCH(int, lagMs);
    QFETCH(QString, timing);
    ShellOptions options = withoutCutscenes();
    options.settings.chargeToggle = toggle;
    options.settings.lag = Millis(lagMs);
    Shell shell(options);
    startBatting(shell);
    QVERIFY(waitForPitch(shell));
    shell.me().client().hands().place(shell.me().client().turn()->pitch()->spot.x.value(),
                                      shell.visit()->now());

    shell.tap(KEY_W);
    waitUntilBeforeIdeal(shell, Millis(900));
    toggle ? shell.tap(KEY_SPACE) : shell.hold(KEY_SPACE, true);
    waitUntilBeforeIdeal(shell, Millis(20));
    VERIFY_SHOWS(shell, "FULL!");
    toggle ? shell.tap(KEY_SPACE) : shell.hold(KEY_SPACE, false);

    VERIFY_SHOWS(shell, timing);
    VERIFY_SHOWS(shell, "PERFECT");
    VERIFY_SHOWS(shell, "CHARGE 100%");
    QCOMPARE(shell.room().logged<AtBatSwing>().at(0).input.aim, Aim::High);
}

void TestAtBat::swingInTheWindUpIsToldOffAndCostsNothing()
{
    const QString message = "TOO SOON: WAIT FOR THE THROW";
    Shell shell(withoutCutscenes());
    startBatting(shell);
    QVERIFY(shell.waitFor("YOUR TURN!"));
    QVERIFY(shell.game().moment().leeway.perfectZone.value() > 0);
    QVERIFY(waitForPitch(shell));

    shell.tap(KEY_SPACE);
    VERIFY_SHOWS(shell, message);
    shell.hold(KEY_SPACE, true);
    waitUntilBeforeIdeal(shell, Millis(0));
    QVERIFY(!shell.shows(message));
    shell.hold(KEY_SPACE, false);

    VERIFY_SHOWS(shell, "ON TIME");
    QVERIFY(!shell.shows(message));
}

void TestAtBat::tallyTellsSumsFromProductsAndTheScoreboardWaitsForIt()
{
    ShellOptions options = withoutCutscenes();
    options.content = testContentWithGoal(90'000);
    Batter &batter = options.content.batters.front();
    batter.name = "Adder";
    batter.perks = {{.effect = Effect::AddMult, .amount = 2}};
    Park &park = options.content.parks.front();
    park.name = "Doubler";
    park.perks = {{.effect = Effect::TimesMult, .amount = 2}};
    Shell shell(options);
    startBatting(shell);

    shell.me().bat(Try::HomeRun);

    QVERIFY(shell.waitFor("Adder +2 MULT"));
    QCOMPARE(shell.game().moment().scoreboard.score, 0);
    QVERIFY(shell.waitFor("Doubler ×2"));
    QVERIFY(
        shell.waitUntil([&] { return shell.game().moment().scoreboard.score > 0; }, Millis(2000)));
}

void TestAtBat::theLatestOfTwoHeldKeysSteers()
{
    Shell shell(withoutCutscenes());
    startBatting(shell);
    QVERIFY(shell.waitFor("YOUR TURN!"));
    const auto moved = [&] {
        const auto position = [&] {
            return shell.me().client().hands().positionAt(shell.visit()->now());
        };
        const double before = position();
        shell.wait(Millis(60));
        return position() - before;
    };

    shell.hold(KEY_A, true);
    QVERIFY(moved() < 0);
    shell.hold(KEY_D, true);
    QVERIFY(moved() > 0);
    shell.hold(KEY_D, false);
    QVERIFY(moved() < 0);
    shell.hold(KEY_A, false);
    QCOMPARE(moved(), 0.0);
}

void TestAtBat::watcherLearnsOfAHomeRunOnlyWhenItLands()
{
    ShellOptions options = withoutCutscenes();
    options.content.tuning.swing.batMph = 68;
    Shell shell(options);
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);

    shell.room().batter().bat(Try::HomeRun);
    const PlayFeed play = shell.room().logged<PlayFeed>().at(0);
    shell.wait(Millis(1000));
    QVERIFY(shell.texts().filter("HOME RUN").isEmpty());
    QVERIFY(std::ranges::count(shell.sounds, Sound::BatPerfect) == 1
            && std::ranges::count(shell.sounds, Sound::Cheer) == 0);
    QVERIFY(shell.waitFor("HOME RUN!"));

    VERIFY_SHOWS(shell, QString("SAM · HOME RUN · %1 FT").arg(play.distanceFt));
    QCOMPARE(std::ranges::count(shell.sounds, Sound::Cheer), 1);
    QVERIFY(shell.waitFor("INNING 1 CLEARED!"));
    QVERIFY(std::ranges::count(shell.sounds, Sound::Tally) > 0);
}

void TestAtBat::bigCheerFrom450Feet()
{
    ShellOptions options = withoutCutscenes();
    options.content.tuning.swing.batMph = 100;
    Shell shell(options);
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);

    shell.room().batter().bat(Try::HomeRun);

    QVERIFY(shell.room().logged<PlayFeed>().at(0).distanceFt >= 450);
    QVERIFY(shell.waitFor("MONSTER HOME RUN!"));
    QCOMPARE(std::ranges::count(shell.sounds, Sound::BigCheer), 1);
}

void TestAtBat::feedKeepsEightLines()
{
    Shell shell(withoutCutscenes());
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);

    QVERIFY(shell.waitUntil([&] { return shell.room().logged<PlayFeed>().size() == 10; }));

    QCOMPARE(shell.texts()
                 .filter(QRegularExpression("^(SAM|ALEX) · (CALLED STRIKE|STRUCK OUT)$"))
                 .size(),
             8);
}

void TestAtBat::watcherCallsCheersAndChangesCamera()
{
    Shell shell(withoutCutscenes());
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);
    QVERIFY(shell.waitFor("YOU’RE UP NEXT"));

    shell.tap(KEY_2);
    shell.tap(KEY_C);
    shell.tap(KEY_V);
    shell.room().batter().bat(Try::HomeRun);

    QCOMPARE(shell.room().player("Sam").got<Cheer>().size(), 1U);
    QCOMPARE(shell.game().moment().camera, CameraChoice::Broadcast);
    QVERIFY(shell.waitFor("ALEX CALLED THE SHOT"));
}

void TestAtBat::pauseBeginsAfterThePitchInFlight()
{
    Shell shell(withoutCutscenes());
    startBatting(shell);
    QVERIFY(waitForPitch(shell));

    shell.press(Qt::Key_Escape);
    VERIFY_SHOWS(shell, "Pausing after this pitch…");
    waitUntilBeforeIdeal(shell, Millis(0));
    shell.tap(KEY_F);
    QCOMPARE(shell.focused(), "RESUME");
    shell.wait(Millis(10'000));
    QCOMPARE(shell.room().logged<AtBatSwing>().size(), 1U);
    QCOMPARE(shell.room().logged<AtBatPitch>().size(), 1U);

    shell.press(Qt::Key_Escape);
    QVERIFY(waitForPitch(shell));
}

void TestAtBat::switchingWindowsPausesABatter_data()
{
    QTest::addColumn<bool>("setting");
    QTest::addColumn<bool>("autoplay");
    QTest::addColumn<bool>("pauses");

    QTest::newRow("by default") << true << false << true;
    QTest::newRow("turned off") << false << false << false;
    QTest::newRow("a bot at the keys") << true << true << false;
}

void TestAtBat::switchingWindowsPausesABatter()
{
    QFETCH(bool, setting);
    QFETCH(bool, autoplay);
    QFETCH(bool, pauses);
    ShellOptions options = withoutCutscenes();
    options.settings.pauseOnSwitch = setting;
    options.autoplay = autoplay ? std::optional(Skill::Novice) : std::nullopt;
    Shell shell(options);
    startBatting(shell);
    QWindow other;
    other.show();
    other.requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&other));

    shell.wait(Millis(6000));
    QCOMPARE(shell.room().logged<AtBatPitch>().empty(), pauses);
    QCOMPARE(shell.shows("PAUSED until you come back to this window"), pauses);
    shell.window().requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&shell.window()));
    shell.wait(pacing::afterPause + Millis(100));

    QVERIFY(!shell.room().logged<AtBatPitch>().empty());
}

void TestAtBat::longPauseMakesABatterAwayUntilTheyComeBack()
{
    Shell shell(withoutCutscenes());
    startBatting(shell);
    QVERIFY(shell.waitFor("YOUR TURN!"));
    shell.press(Qt::Key_Escape);

    QVERIFY(shell.waitFor("Waiting for you to bat"));
    VERIFY_SHOWS(shell, "0:30");
    QVERIFY(shell.waitFor("ALEX IS AWAY"));
    shell.press(Qt::Key_Return);
    VERIFY_SHOWS(shell, "YOU ARE AWAY");
    shell.press(Qt::Key_Return);

    QVERIFY(shell.waitFor("ALEX IS BACK", Millis(1000)));
}

void TestAtBat::timeStopsThePitcher()
{
    Shell shell(withoutCutscenes());
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);
    QVERIFY(shell.waitFor("Sam IS UP"));

    shell.tap(KEY_T);
    shell.wait(Millis(45'000));
    VERIFY_SHOWS(shell, "TIME, called by Alex");
    QVERIFY(shell.room().logged<AtBatPitch>().empty());
    shell.click("END TIME (" + shell.game().input()->prompts()["callTime"].toString() + ")");
    shell.wait(pacing::afterPause + Millis(100));

    QCOMPARE(shell.room().logged<AtBatPitch>().size(), 1U);
}

void TestAtBat::reconnectingIsShownOnBothSides()
{
    Shell shell(withoutCutscenes());
    shell.join({"Kim", "Sam"});
    shell.playTo(Stage::Batting);
    shell.room().batter().bat(Try::FlyOut);
    QVERIFY(shell.waitFor("Sam IS UP"));

    shell.room().player("Sam").cut();
    QVERIFY(shell.waitFor("RECONNECTING: waiting for Sam"));
    VERIFY_SHOWS(shell, "0:10");
    shell.room().player("Sam").mend();
    shell.me().cut();
    QVERIFY(shell.waitFor("RECONNECTING…"));
    shell.me().mend();

    QVERIFY(shell.waitUntil([&] { return !shell.shows("RECONNECTING…"); }, Millis(3000)));
    QCOMPARE(shell.screen(), "AtBat");
}

HRD_SUITE(TestAtBat)
#include "TestAtBat.moc"

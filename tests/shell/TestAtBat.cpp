#include "tests/shell/AtThePlate.h"

using namespace hrd::test;

class TestAtBat : public ShellSuite
{
    Q_OBJECT

private slots:
    void coopStrip();
    void keysSwingAndTheReadOutSaysWhy_data();
    void keysSwingAndTheReadOutSaysWhy();
    void swingInTheWindUpIsFlaggedAndCostsNothing();
    void tallyTellsSumsFromProductsAndTheScoreboardWaitsForIt();
    void theLatestOfTwoHeldKeysSteers();
};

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
    shell.me().client().batInput().place(shell.me().client().turn()->pitch()->spot.x.value(),
                                         shell.session()->now());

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

void TestAtBat::swingInTheWindUpIsFlaggedAndCostsNothing()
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
            return shell.me().client().batInput().positionAt(shell.session()->now());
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

HRD_SUITE(TestAtBat)
#include "TestAtBat.moc"

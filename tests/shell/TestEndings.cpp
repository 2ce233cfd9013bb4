#include "tests/shell/AtThePlate.h"

#include <QDir>

using namespace hrd::test;

class TestEndings : public ShellSuite
{
    Q_OBJECT

private slots:
    void lostRunLeadsToTheResultsAndBackToTheLobby();
    void hostLeavingDuringMapBeatenChangesNothing();
    void hostLeavingEndsALiveRunUnpaid_data();
    void hostLeavingEndsALiveRunUnpaid();
    void leaveGame_data();
    void leaveGame();
    void leaverIsNamedAndTheTurnPasses();
    void soloSavesAndQuitsOrAbandons_data();
    void soloSavesAndQuitsOrAbandons();
};

void TestEndings::lostRunLeadsToTheResultsAndBackToTheLobby()
{
    Shell shell;
    shell.host({"Sam"});
    shell.room().clearInning();
    shell.room().loseInning();

    QVERIFY(shell.waitFor("OUT OF OUTS…"));
    QVERIFY(shell.waitFor("GAME OVER"));
    QCOMPARE(shell.screen(), Screen::Cutscene);
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Results);
    VERIFY_SHOWS(shell, "+30 XP");
    VERIFY_SHOWS(shell, "MVP");
    VERIFY_SHOWS(shell, "Clover Field · ROOKIE · SEED 7");
    QVERIFY(shell.button("MAIN MENU"));
    shell.click("SAVE PICTURE");
    QCOMPARE(QDir(shell.folder().path() + "/pictures").entryList({"*.png"}).size(), 1);
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.screen(), Screen::Lobby);
    QCOMPARE(shell.room().state().roster.players.size(), 2U);
}

void TestEndings::hostLeavingDuringMapBeatenChangesNothing()
{
    Shell shell;
    shell.join({"Sam"});
    for (int inning = 1; inning <= standardInnings; ++inning)
        shell.room().clearInning();
    QVERIFY(shell.waitFor("MAP BEATEN!"));
    QCOMPARE(std::ranges::count(shell.sounds, Sound::MapBeaten), 1);

    shell.room().server().shutDown(ReasonCode::HostLeft);
    shell.wait(Millis(10'000));
    QCOMPARE(shell.screen(), Screen::Cutscene);
    shell.press(Qt::Key_Escape);

    VERIFY_SHOWS(shell, "UNLOCKED: HARBOR YARD · ROOKIE");
    QVERIFY(!shell.button("PLAY AGAIN"));
    QCOMPARE(shell.focused(), "MAIN MENU");
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Title);
    QVERIFY(shell.game().player()->metaPoints() > 0);
}

void TestEndings::hostLeavingEndsALiveRunUnpaid_data()
{
    QTest::addColumn<int>("innings");
    QTest::addColumn<QString>("during");

    QTest::newRow("in the shop") << 1 << "THE SHOP";
    QTest::newRow("during BOSS DOWN!") << 3 << "BOSS DOWN!";
}

void TestEndings::hostLeavingEndsALiveRunUnpaid()
{
    QFETCH(int, innings);
    QFETCH(QString, during);
    Shell shell;
    shell.join({"Sam"});
    for (int inning = 1; inning <= innings; ++inning)
        shell.room().clearInning();
    QVERIFY(shell.waitFor(during));

    shell.room().server().shutDown(ReasonCode::HostLeft);
    shell.settle();

    QCOMPARE(shell.screen(), Screen::Title);
    VERIFY_SHOWS(shell, "The host left the game");
    // Only what the player has seen is kept.
    const Profile profile = shell.folder().profile();
    QCOMPARE(profile, (Profile{.met = profile.met, .hints = profile.hints}));
}

void TestEndings::leaveGame_data()
{
    QTest::addColumn<Stage>("stage");
    QTest::addColumn<bool>("fromMenu");

    QTest::newRow("on the run map") << Stage::Map << false;
    QTest::newRow("on the watch screen") << Stage::Batting << false;
    QTest::newRow("in the pause menu") << Stage::Shop << true;
}

void TestEndings::leaveGame()
{
    QFETCH(Stage, stage);
    QFETCH(bool, fromMenu);
    Shell shell(withoutCutscenes());
    shell.join({"Sam"});
    shell.playTo(stage);
    shell.wait(Millis(500));
    if (fromMenu)
        shell.press(Qt::Key_Escape);
    QVERIFY(!shell.button("ABANDON RUN") && !shell.button("SAVE & QUIT"));

    shell.click("LEAVE GAME");
    QCOMPARE(shell.focused(), "NOT NOW");
    QVERIFY(shell.room().state().seat(shell.me().id()));
    shell.click("LEAVE");

    QCOMPARE(shell.screen(), Screen::Title);
    QCOMPARE(shell.room().state().feed.back().kind, FeedKind::Left);
}

void TestEndings::leaverIsNamedAndTheTurnPasses()
{
    Shell shell(withoutCutscenes());
    startBatting(shell);
    shell.me().bat(Try::FlyOut);
    QVERIFY(shell.waitFor("Sam IS UP"));

    shell.room().player("Sam").leave();

    QVERIFY(shell.waitFor("Sam LEFT THE GAME"));
    QVERIFY(shell.waitFor("YOUR TURN!"));
    VERIFY_SHOWS(shell, "7 OUTS LEFT");
}

void TestEndings::soloSavesAndQuitsOrAbandons_data()
{
    QTest::addColumn<bool>("abandons");

    QTest::newRow("SAVE & QUIT") << false;
    QTest::newRow("ABANDON RUN") << true;
}

void TestEndings::soloSavesAndQuitsOrAbandons()
{
    QFETCH(bool, abandons);
    ShellOptions options = withoutCutscenes(Mode::Solo);
    options.sockets = true;
    Shell shell(options);
    shell.game().solo()->resumeOrStart();
    QTRY_COMPARE(shell.screen(), Screen::Map);
    shell.press(Qt::Key_Escape);
    QVERIFY(!shell.shows("CO-OP") && !shell.button("LEAVE GAME"));

    shell.click(QTest::currentDataTag());
    if (abandons) {
        QCOMPARE(shell.focused(), "NOT NOW");
        shell.click("ABANDON RUN");
    }

    QCOMPARE(shell.screen(), Screen::Title);
    QCOMPARE(shell.folder().soloRun().has_value(), !abandons);
}

HRD_SUITE(TestEndings)
#include "TestEndings.moc"

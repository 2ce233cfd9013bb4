#include "tests/shell/AtThePlate.h"

using namespace hrd::test;

class TestIntro : public ShellSuite
{
    Q_OBJECT

private slots:
    void onlyTheHostCanPlayBall();
    void readingStopsWaitForThePlayer();
    void faceOffNamesWhoIsStillReading();
    void cutscenesOffCountsAsDoneAtOnce();
    void walkUpThenYourTurnAndTheCountdown();
    void escapeSkipsTheWalkUpForThePitcherToo();
};

void TestIntro::onlyTheHostCanPlayBall()
{
    Shell guest;
    guest.join({"Sam"});
    guest.playTo(Stage::Map);

    VERIFY_SHOWS(guest, "Waiting for Sam to press PLAY BALL.");
    VERIFY_SHOWS(guest, "1:00");
    QVERIFY(!guest.button("PLAY BALL! (ALL READY)"));

    guest.wait(Millis(60'100));
    QCOMPARE(guest.focused(), "PLAY BALL! (ALL READY)");
}

void TestIntro::readingStopsWaitForThePlayer()
{
    Shell shell;
    shell.host({"Sam"});
    shell.playTo(Stage::Map);
    shell.click("PLAY BALL! (ALL READY)");
    VERIFY_SHOWS(shell, "WELCOME TO");

    shell.wait(Millis(20'000));
    VERIFY_SHOWS(shell, "LEADING OFF");
    VERIFY_SHOWS(shell, "Ash Bat");
    shell.press(Qt::Key_Return);
    VERIFY_SHOWS(shell, "BATTING SECOND");
    VERIFY_SHOWS(shell, "Sam");
    shell.press(Qt::Key_Return);
    VERIFY_SHOWS(shell, "ON THE MOUND");
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.room().run().reading.size(), 2U);

    QVERIFY(shell.waitFor("WAITING FOR Sam", pacing::introFaceOff * 2));
    QCOMPARE(shell.room().run().reading, std::vector{shell.room().player("Sam").id()});
}

void TestIntro::faceOffNamesWhoIsStillReading()
{
    Shell shell({.name = "Jo"});
    shell.join({"Kim", "Alex", "Sam"});
    shell.playTo(Stage::Intro);
    const auto finish = [&](const std::string &name) {
        shell.room().player(name).send(Command(IntroDone()));
        shell.settle();
    };

    shell.press(Qt::Key_Escape);
    VERIFY_SHOWS(shell, "WAITING FOR 3 PLAYERS (1/4)");
    finish("Kim");
    VERIFY_SHOWS(shell, "WAITING FOR Alex & Sam");
    finish("Alex");
    VERIFY_SHOWS(shell, "WAITING FOR Sam");
    VERIFY_SHOWS(shell, "Waiting for Sam to finish the intro");
    shell.room().player("Kim").setStalled(true);
    finish("Sam");
    VERIFY_SHOWS(shell, "WAITING FOR TEAM…");

    // The walk-up comes only with the batter's AtBatBegin.
    shell.wait(Millis(1000));
    VERIFY_SHOWS(shell, "WAITING FOR TEAM…");
    shell.room().player("Kim").setStalled(false);
    QVERIFY(shell.waitFor("NOW BATTING", Millis(500)));
}

void TestIntro::cutscenesOffCountsAsDoneAtOnce()
{
    Shell shell(withoutCutscenes());
    shell.host({"Sam"});

    shell.playTo(Stage::Intro);

    VERIFY_SHOWS(shell, "WAITING FOR Sam");
    QCOMPARE(shell.room().run().reading.size(), 1U);
}

void TestIntro::walkUpThenYourTurnAndTheCountdown()
{
    Shell shell;
    // A newcomer would also see a hint, after the count.
    shell.game().store().editProfile([](Profile &profile) { profile.runs = 1; });
    startBatting(shell);

    QVERIFY(shell.waitFor("NOW BATTING", Millis(100)));
    QVERIFY(!shell.shows("YOUR TURN!"));
    QCOMPARE(std::ranges::count(shell.sounds, Sound::YourTurn), 1);
    shell.wait(pacing::walkUp);
    for (const char *count : {"3", "2", "1"}) {
        VERIFY_SHOWS(shell, "YOUR TURN!");
        QCOMPARE(shell.texts().last(), count);
        shell.wait(Millis(1000));
    }

    QVERIFY(!shell.shows("YOUR TURN!"));
    QCOMPARE(shell.room().logged<AtBatPitch>().size(), 1U);
    QCOMPARE(std::ranges::count(shell.sounds, Sound::CountdownTick), 3);
}

void TestIntro::escapeSkipsTheWalkUpForThePitcherToo()
{
    Shell shell;
    shell.host();
    shell.playTo(Stage::Batting);
    QVERIFY(shell.waitFor("NOW BATTING", Millis(100)));

    shell.press(Qt::Key_Escape);
    VERIFY_SHOWS(shell, "YOUR TURN!");
    shell.wait(pacing::preRoll + Millis(60));

    QCOMPARE(shell.room().logged<AtBatPitch>().size(), 1U);
}

HRD_SUITE(TestIntro)
#include "TestIntro.moc"

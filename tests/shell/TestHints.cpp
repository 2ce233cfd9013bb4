#include "tests/shell/WithTeamPlay.h"

using namespace hrd::test;

namespace {

QString hintOf(Shell &shell)
{
    return shell.game().room()->hints()->line();
}

} // namespace

class TestHints : public ShellSuite
{
    Q_OBJECT

private slots:
    void aHintIsShownOnceAndRecorded();
    void aHintThatWasUpTooBrieflyComesAgain();
    void noneShowsDuringAPitch();
    void aVeteranGetsTheTablesOneAfterAnother();
    void aNewcomerGetsOneOnAScreen();
    void noneForASpectatorOrABot_data();
    void noneForASpectatorOrABot();
    void aFirstRunHoldsTheGloveBackUntilThePlayerHasBatted();
};

void TestHints::aHintIsShownOnceAndRecorded()
{
    Shell shell(withCards());
    shell.host();
    shell.playTo(Stage::Map);
    const QString line = hintOf(shell);
    QVERIFY(line.contains("goal"));
    VERIFY_SHOWS(shell, line);

    shell.wait(Hints::showingTime + Millis(100));

    QVERIFY(!shell.shows(line));
    QCOMPARE(shell.folder().profile().hints, Names{"goal"});
    playToTheOffers(shell);
    shell.playTo(Stage::Map);
    shell.wait(Hints::gap);
    QCOMPARE(hintOf(shell), "");
}

void TestHints::aHintThatWasUpTooBrieflyComesAgain()
{
    Shell shell(withCards());
    shell.host();
    shell.playTo(Stage::Map);
    const QString line = hintOf(shell);
    shell.wait(Hints::readingTime / 2);

    playToTheOffers(shell);
    shell.playTo(Stage::Map);

    QVERIFY(shell.waitFor(line, 2 * Hints::gap));
}

void TestHints::noneShowsDuringAPitch()
{
    Shell shell(withCards());
    startBatting(shell);
    int framesWithAHint = 0;
    int framesWithAPitch = 0;
    int framesWithBoth = 0;

    QVERIFY(shell.waitUntil([&] {
        const bool hint = !hintOf(shell).isEmpty();
        const bool pitch = shell.game().room()->atBat()->play().pitching;
        framesWithAHint += int(hint);
        framesWithAPitch += int(pitch);
        framesWithBoth += int(hint && pitch);
        return shell.room().logged<PlayFeed>().size() == 3;
    }));

    QVERIFY(framesWithAHint > 0 && framesWithAPitch > 0);
    QCOMPARE(framesWithBoth, 0);
}

void TestHints::aVeteranGetsTheTablesOneAfterAnother()
{
    ShellOptions options = withTeamPlay();
    offerTwoWorks(options);
    Shell shell(options);
    hostWithSam(shell);
    playToTheOffers(shell);

    shell.wait(4 * (Hints::showingTime + Hints::gap));

    QCOMPARE(shell.game().store().profile().hints, (Names{"works", "pointing", "swap"}));
}

void TestHints::aNewcomerGetsOneOnAScreen()
{
    ShellOptions options = withTeamPlay();
    options.profile = {.hints = {"goal", "outs"}};
    Shell shell(options);
    hostWithSam(shell);
    playToTheOffers(shell);

    shell.wait(4 * (Hints::showingTime + Hints::gap));

    QVERIFY(shell.game().room()->shop()->view().table.mayLook);
    QCOMPARE(shell.game().store().profile().hints, (Names{"goal", "outs", "shop"}));
}

void TestHints::noneForASpectatorOrABot_data()
{
    QTest::addColumn<bool>("watching");
    QTest::newRow("spectator") << true;
    QTest::newRow("autoplay") << false;
}

void TestHints::noneForASpectatorOrABot()
{
    QFETCH(bool, watching);
    ShellOptions options = withCards();
    if (!watching)
        options.autoplay = Skill::Average;
    Shell shell(options);
    shell.join({"Sam", "Kim"}, watching);
    shell.room().playTo(Stage::Map);

    QVERIFY(!shell.waitUntil([&] { return !hintOf(shell).isEmpty(); }, Hints::showingTime));
    QCOMPARE(shell.session()->show().shot().segment, Segment::Map);
}

void TestHints::aFirstRunHoldsTheGloveBackUntilThePlayerHasBatted()
{
    Shell shell(withCards());
    shell.room().join(Join{{.name = "Sam", .newcomer = true}}, AccessRight::Owner).pressReady();
    shell.join({});
    shell.playTo(Stage::Batting);
    QVERIFY(shell.waitFor("YOU’RE UP NEXT"));
    QVERIFY(!shell.button("Section 5"));

    shell.room().batter().bat(Try::FlyOut);
    shell.me().bat(Try::FlyOut);

    QVERIFY(shell.waitUntil([&] { return shell.button("Section 5") != nullptr; }));
}

HRD_SUITE(TestHints)
#include "TestHints.moc"

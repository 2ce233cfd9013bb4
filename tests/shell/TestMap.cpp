#include "tests/shell/WithTeamPlay.h"

using namespace hrd::test;

namespace {

ShellOptions withDares()
{
    ShellOptions options = withTeamPlay();
    offerTwoDares(options);
    return options;
}

} // namespace

class TestMap : public ShellSuite
{
    Q_OBJECT

private slots:
    void theHostsChoiceIsPlayedAndPaid_data();
    void theHostsChoiceIsPlayedAndPaid();
    void aSoloPlayerTakesADareForOneInningOnly();
    void aGuestVotesAndCannotReorder();
    void theFocusFollowsABatterUpTheOrder();
    void aLeaguesHandicapsAreOnTheSheet();
    void extraInningsShowNineAtATime();
};

void TestMap::theHostsChoiceIsPlayedAndPaid_data()
{
    QTest::addColumn<QString>("dare");
    QTest::addColumn<QString>("progress");
    QTest::addColumn<QString>("pay");
    QTest::newRow("won") << "Slug" << "0 OF 1" << "5 for the dare";
    QTest::newRow("lost") << "Shy" << "0 TO SPARE" << "-3 for the dare";
}

void TestMap::theHostsChoiceIsPlayedAndPaid()
{
    QFETCH(QString, dare);
    QFETCH(QString, progress);
    QFETCH(QString, pay);
    Shell shell(withDares());
    TestPeer &sam = hostWithSam(shell);
    shell.playTo(Stage::Map);
    sam.send(Command(DareVote()));

    shell.click(dare);
    const QVariantList choices = shell.game().room()->map()->view().dares;
    QCOMPARE(choices.at(0).value<DareCard>().voteSlots, QVariantList{1});
    QCOMPARE(shell.room().logged<DareVote>().back().dareId, dare.toLower().toStdString());
    shell.click("PLAY BALL! (ALL READY)");
    shell.playTo(Stage::Batting);

    QCOMPARE(shell.room().run().current().dareId, dare.toLower().toStdString());
    QVERIFY(shell.waitFor(progress));
    playToTheOffers(shell);
    QCOMPARE(shell.texts().filter(pay).size(), 1);
}

void TestMap::aSoloPlayerTakesADareForOneInningOnly()
{
    ShellOptions options = withDares();
    options.mode = Mode::Solo;
    Shell shell(options);
    shell.game().solo()->start({}, 0, "7");
    shell.settle();

    shell.click("Slug");
    shell.click("PLAY BALL!");
    playToTheOffers(shell);
    shell.playTo(Stage::Map);
    shell.click("PLAY BALL!");

    QCOMPARE(shell.room().run().inningAt(1).dareId, "slug");
    QCOMPARE(shell.room().phase(), Phase::Batting);
    QCOMPARE(shell.room().run().inningAt(2).dareId, "");
}

void TestMap::aGuestVotesAndCannotReorder()
{
    Shell shell(withDares());
    shell.join({"Sam"});
    shell.playTo(Stage::Map);

    shell.click("Shy");

    QCOMPARE(shell.room().run().votes, (std::vector<DareVote>{{1, shell.me().id(), "shy"}}));
    QVERIFY(!shell.button("Alex bats earlier"));
}

void TestMap::theFocusFollowsABatterUpTheOrder()
{
    Shell shell(withTeamPlay());
    shell.host({"Sam", "Kim"});
    shell.playTo(Stage::Map);
    QVERIFY(shell.button("Kim bats earlier"));
    shell.button("Kim bats earlier")->forceActiveFocus();

    shell.press(Qt::Key_Return);
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.focused(), "Kim bats later");
    shell.playTo(Stage::Batting);
    QCOMPARE(shell.room().batter().id(), shell.room().player("Kim").id());
}

void TestMap::aLeaguesHandicapsAreOnTheSheet()
{
    ShellOptions options = withTeamPlay();
    options.content.leagues = {{{"one", "First Rung", "The first handicap."}},
                               {{"two", "Second Rung", "The second handicap."}}};
    Shell shell(options);
    shell.openRoom({.setup = {.seed = 7, .league = 1}});
    shell.join({"Sam"});
    shell.playTo(Stage::Map);
    VERIFY_SHOWS(shell, "ROOKIE · LEAGUE 1 · SEED 7");

    shell.click("CARDS");
    shell.click("THIS RUN");

    VERIFY_SHOWS(shell, "First Rung");
    QVERIFY(!shell.shows("Second Rung"));
}

void TestMap::extraInningsShowNineAtATime()
{
    Shell shell(withTeamPlay());
    shell.host();
    shell.playTo(Stage::Map);
    while (shell.room().phase() != Phase::Over)
        shell.room().clearInning();
    QVERIFY(shell.waitUntil([&] { return shell.screen() == Screen::Results; }));
    shell.session()->send(LobbyRequest(PlayOn()));
    QVERIFY(shell.waitUntil([&] { return shell.screen() == Screen::Shop; }));

    shell.playTo(Stage::Map);

    for (int number = 1; number <= maxInnings; ++number)
        QCOMPARE(shell.button(QString("Inning %1").arg(number)) != nullptr,
                 number >= 7 && number <= 15);
    QCOMPARE(shell.texts().filter("INNING 10 · GOAL").size(), 1);
}

HRD_SUITE(TestMap)
#include "TestMap.moc"

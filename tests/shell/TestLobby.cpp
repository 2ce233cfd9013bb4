#include "tests/shell/ShellSuite.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hrd::test;

class TestLobby : public ShellSuite
{
    Q_OBJECT

private slots:
    void startRunSaysWhyNotYet();
    void guestReadiesVotesAndChangesBatter();
    void hostPicksOnlyWhatTheyHaveOpened();
    void hostArrangesTheSeats();
    void guestMovesToTheStandsAndBack();
    void invitesStayHiddenButCanBeCopied();
    void chatCanBeMuted();
    void aSpectatorIsToldWhetherTheyMayChat();
    void playersTextIsNeverMarkup();
};

void TestLobby::startRunSaysWhyNotYet()
{
    Shell shell;
    shell.host();
    TestPeer &sam = shell.room().join("Sam");
    shell.settle();

    VERIFY_SHOWS(shell, "Waiting for Sam to press READY.");
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Lobby);
    sam.pressReady();
    shell.settle();
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.screen(), Screen::Map);
}

void TestLobby::guestReadiesVotesAndChangesBatter()
{
    Shell shell;
    shell.room().join("Sam", AccessRight::Owner);
    shell.game().launcher()->join(Invite{"127.0.0.1"}, false);
    shell.settle();

    shell.click("Harbor Yard");
    shell.click("Next batter");
    shell.press(Qt::Key_Return);

    const Seat &seat = *shell.room().state().seat(shell.me().id());
    QCOMPARE(seat.vote, "harbor-yard");
    QCOMPARE(seat.batterId, "pip");
    QVERIFY(seat.ready);
    VERIFY_SHOWS(shell, "Waiting for Sam to press START RUN.");
    QVERIFY(!shell.button("START RUN") && !shell.button("PRO") && !shell.button("ADD BOT"));

    shell.room().join("Kim");
    shell.settle();
    VERIFY_SHOWS(shell, "Waiting for Kim to press READY.");
}

void TestLobby::hostPicksOnlyWhatTheyHaveOpened()
{
    Shell shell({.profile = {.maps = {{"clover-field", Difficulty::Pro, true}}}});
    shell.host();
    const Setup &setup = shell.room().state().setup;

    shell.click("LEGEND");
    QCOMPARE(setup.difficulty, Difficulty::Legend);
    shell.click("Harbor Yard");
    QCOMPARE(setup.difficulty, Difficulty::Pro);
    shell.click("LEGEND");
    shell.click("SHOP TIMER");

    QCOMPARE(setup.parkId, "harbor-yard");
    QCOMPARE(setup.difficulty, Difficulty::Pro);
    QVERIFY(!setup.shopTimer);
}

void TestLobby::hostArrangesTheSeats()
{
    Shell shell;
    shell.host({"Sam"});
    const std::vector<Seat> &seats = shell.room().state().roster.players;

    shell.click("ADD BOT");
    shell.click("EXPERT");
    shell.click("Options for Sam");
    shell.click("BAT EARLIER");
    QCOMPARE(seats.size(), 3U);
    QCOMPARE(seats.front().name, "Sam");
    shell.click("BAN");
    shell.click("Options for Bot");
    shell.click("REMOVE BOT");

    QCOMPARE(seats.size(), 1U);
    QCOMPARE(shell.room().join("Sam").ending(), "The host refused: you are banned from this room");
}

void TestLobby::guestMovesToTheStandsAndBack()
{
    Shell shell;
    shell.join({"Sam"});

    shell.click("Options for Alex");
    shell.click("MOVE TO THE STANDS");
    QCOMPARE(shell.me().id(), nobody);
    QVERIFY(shell.waitFor("1 watching"));
    shell.click("TAKE A SEAT");

    QVERIFY(shell.me().id() != nobody);
}

void TestLobby::invitesStayHiddenButCanBeCopied()
{
    Shell shell;
    shell.host();

    QVERIFY(shell.texts().filter("hrd://").isEmpty());
    shell.click("COPY WATCH INVITE");
    QCOMPARE(QGuiApplication::clipboard()->text(), shell.session()->route().watchInvite);
    shell.click("COPY INVITE");
    QCOMPARE(QGuiApplication::clipboard()->text(), shell.session()->route().playInvite);
    shell.click("SHOW");

    QCOMPARE(shell.texts().filter("hrd://").size(), 2);
}

void TestLobby::chatCanBeMuted()
{
    Shell shell;
    shell.host({"Sam"});
    shell.room().player("Sam").send(Notice(Chat{.text = "hello"}));
    shell.click("");
    shell.type("hi");
    shell.press(Qt::Key_Return);
    VERIFY_SHOWS(shell, "Sam: hello");
    VERIFY_SHOWS(shell, "Alex: hi");

    shell.click("Options for Sam");
    VERIFY_SHOWS(shell, "Say something…");
    shell.click("MUTE");

    QVERIFY(!shell.shows("Sam: hello"));
    VERIFY_SHOWS(shell, "Alex: hi");
}

void TestLobby::aSpectatorIsToldWhetherTheyMayChat()
{
    Shell shell;
    shell.join({"Sam"}, true);
    VERIFY_SHOWS(shell, "Only players can chat");

    Setup setup = shell.room().state().setup;
    setup.spectatorsChat = true;
    shell.room().host().send(LobbyRequest(setup));
    shell.wait(Millis(500));

    VERIFY_SHOWS(shell, "Say something…");
}

void TestLobby::playersTextIsNeverMarkup()
{
    Shell shell;
    shell.host({"<b>%1 %2</b>"});
    shell.room().player("<b>%1 %2</b>").send(Notice(Chat{.text = "<img src=x> %1"}));
    shell.settle();

    VERIFY_SHOWS(shell, "<b>%1 %2</b>");
    VERIFY_SHOWS(shell, "<b>%1 %2</b>: <img src=x> %1");
    for (const QQuickItem *item : shell.visibleItems()) {
        if (item->inherits("QQuickText"))
            QCOMPARE(item->property("textFormat").toInt(), int(Qt::PlainText));
    }
}

HRD_SUITE(TestLobby)
#include "TestLobby.moc"

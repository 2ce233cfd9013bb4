#include "tests/shell/ShellSuite.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hrd::test;

class TestMenus : public ShellSuite
{
    Q_OBJECT

private slots:
    void titleOffersEveryWayIn();
    void enterAloneLeadsToTheFirstInning();
    void savedRunsAreOffered();
    void runFromOtherContentAsksFirst();
    void refusedInviteComesBackToBeMended();
    void soloSetUpReachesTheRoom();
    void seedThatIsTooLargeIsRefused();
    void badInviteIsExplained();
    void pastedInviteJoinsAndIsRemembered();
    void takenPortOffersAnother();
    void damagedFileIsKeptUntilSetAside();
};

void TestMenus::titleOffersEveryWayIn()
{
    Shell shell;

    for (const char *label :
         {"SOLO", "HOST", "JOIN", "WATCH", "PRACTICE", "CLUBHOUSE", "SETTINGS", "QUIT"})
        QVERIFY2(shell.button(label), label);
    VERIFY_SHOWS(shell, "Sunny · LEVEL 1");
    QVERIFY(!shell.button("CONTINUE"));
    QVERIFY(!shell.button("RESUME CO-OP RUN"));
}

void TestMenus::enterAloneLeadsToTheFirstInning()
{
    Shell shell({.mode = Mode::Solo});

    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Solo);
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Map);
    QCOMPARE(shell.focused(), "PLAY BALL!");
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.room().phase(), Phase::Intro);
}

void TestMenus::runFromOtherContentAsksFirst()
{
    Shell shell;
    TestRoom other({"Alex"}, Stage::Map, {.mode = Mode::Solo});
    RoomState saved = other.state();
    saved.run->setup.parkId = "sandlot";
    shell.folder().save({saved, other.host().client().claim().token});
    shell.game().store().reload();
    std::optional<Destination> asked;
    shell.beforeLaunch = [&](const Destination &destination) { asked = destination; };

    shell.click("CONTINUE");
    QVERIFY(shell.game().notices()->current().text.contains("\"sandlot\""));
    QVERIFY(!asked);

    shell.click("PLAY ANYWAY");
    QVERIFY(asked && asked->saved == shell.folder().soloRun()->room);
}

void TestMenus::refusedInviteComesBackToBeMended()
{
    const QString invite = "hrd://127.0.0.1:27420/7K3M-9PQ2-XW4R-T8ZB";
    Shell shell;
    shell.openRoom({.maxSpectators = 0});
    shell.click("WATCH");
    shell.type(invite);
    shell.press(Qt::Key_Return);

    QVERIFY(shell.waitFor("The host refused: the room is full"));
    shell.click("OK");

    QCOMPARE(shell.screen(), Screen::Watch);
    QCOMPARE(shell.focused(), invite);
}

void TestMenus::savedRunsAreOffered()
{
    Shell shell;
    for (const Mode mode : {Mode::Solo, Mode::Coop}) {
        TestRoom other({"Alex"}, Stage::Map, {.mode = mode});
        shell.folder().save({other.state(), other.host().client().claim().token});
    }
    shell.game().store().reload();
    std::optional<Destination> asked;
    shell.beforeLaunch = [&](const Destination &destination) {
        asked = destination;
        throw ListenError("Not now.", false);
    };

    shell.click("CONTINUE");
    QVERIFY(asked && asked->saved == shell.folder().soloRun()->room && !asked->endpoint);
    shell.click("OK");
    shell.click("RESUME CO-OP RUN");

    QVERIFY(asked->saved == shell.folder().checkpoint()->room && asked->endpoint);
    QCOMPARE(asked->join.claim.token, shell.folder().checkpoint()->token);
}

void TestMenus::soloSetUpReachesTheRoom()
{
    Shell shell(
        {.mode = Mode::Solo, .profile = {.maps = {{"clover-field", Difficulty::Rookie, true}}}});
    Destination asked;
    shell.beforeLaunch = [&](const Destination &destination) { asked = destination; };
    shell.click("SOLO");

    shell.click("LEGEND");
    shell.click("PRO");
    shell.click("Pip");
    shell.click("Luna");
    shell.click("");
    shell.type("12x34");
    shell.press(Qt::Key_Return);

    QCOMPARE(asked.options.setup.difficulty, Difficulty::Pro);
    QCOMPARE(asked.options.setup.seed, std::optional<Seed>(1234));
    QCOMPARE(asked.join.entrant.batterId, "pip");
    QCOMPARE(std::ranges::count(shell.sounds, Sound::Refuse), 2);
}

void TestMenus::seedThatIsTooLargeIsRefused()
{
    Shell shell({.mode = Mode::Solo});
    shell.click("SOLO");
    shell.click("");
    shell.type("9999999999");

    shell.click("START RUN");

    VERIFY_SHOWS(shell, "A seed is a whole number from 0 to 4294967295.");
    QVERIFY(!shell.session());
}

void TestMenus::badInviteIsExplained()
{
    Shell shell;
    shell.click("JOIN");

    shell.type("not an invite");
    shell.press(Qt::Key_Return);

    VERIFY_SHOWS(shell, parseInvite("not an invite").problem);
    shell.press(Qt::Key_Escape);
    QCOMPARE(shell.screen(), Screen::Title);
}

void TestMenus::pastedInviteJoinsAndIsRemembered()
{
    Shell shell;
    shell.room().join("Sam", AccessRight::Owner);
    QGuiApplication::clipboard()->setText("hrd://127.0.0.1:27420/7K3M-9PQ2-XW4R-T8ZB");

    shell.click("JOIN");
    shell.click("PASTE");
    shell.press(Qt::Key_Return);
    QCOMPARE(shell.screen(), Screen::Lobby);
    shell.click("LEAVE");
    shell.click("WATCH");
    shell.click("Sam’s room");

    VERIFY_SHOWS(shell, "You are in the stands.");
}

void TestMenus::takenPortOffersAnother()
{
    Shell shell;
    shell.beforeLaunch = [](const Destination &destination) {
        if (destination.endpoint && destination.endpoint->port != 0)
            throw ListenError("Port 27420 is already in use.", true);
    };

    shell.click("HOST");
    VERIFY_SHOWS(shell, "Port 27420 is already in use.");
    QCOMPARE(shell.focused(), "USE ANOTHER PORT");
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.screen(), Screen::Lobby);
}

void TestMenus::damagedFileIsKeptUntilSetAside()
{
    Shell shell;
    QFile file(shell.folder().path() + "/profile.json");
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write("{ damaged") > 0 && file.flush());
    file.close();

    shell.game().store().reload();
    shell.settle();
    VERIFY_SHOWS(shell, "A FILE CANNOT BE READ");
    QVERIFY(file.exists());
    shell.click("SET ASIDE");

    QVERIFY(!file.exists());
    QVERIFY(QFile::exists(file.fileName() + ".kept"));
}

HRD_SUITE(TestMenus)
#include "TestMenus.moc"

#include "app/web/page/PageFiles.h"
#include "tests/processes/GatewayProcess.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/ScreenlessPlayer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

using namespace hrd::test;

/// The window's controls for the watch page, with real sockets.
class TestWatchLink : public ShellSuite
{
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

    static ShellOptions withSockets(bool watchPage)
    {
        ShellOptions options{.content = testContent(), .sockets = true};
        options.settings.stream.watchPage = watchPage;
        return options;
    }

    static bool awaitText(Shell &shell, const QString &part)
    {
        const auto appears = [&] {
            shell.settle();
            return !shell.texts().filter(part).isEmpty();
        };
        return QTest::qWaitFor(appears, timeoutMs);
    }

    static void openDialog(Shell &shell)
    {
        shell.game().launcher()->host();
        if (!awaitText(shell, "WATCH PAGE"))
            throw std::runtime_error("The lobby has not opened");
        shell.click("WATCH PAGE");
    }

    static void openSettings(Shell &shell)
    {
        shell.game().navigator()->open(Screen::Settings);
        shell.settle();
        shell.click("STREAMING");
    }

    static QString linkOf(Game &game) { return game.watchPage()->view().link; }

    /// The HTTP status of the link's room, or 0 if nothing answers.
    static int statusOf(const QString &link)
    {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        const std::unique_ptr<QNetworkReply> reply(
            network.get(QNetworkRequest(link + (link.endsWith('/') ? "live" : "/live"))));
        return QTest::qWaitFor([&] { return reply->isFinished(); }, timeoutMs)
                   ? reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()
                   : -1;
    }

    /// What a phone would read from a picture of the window.
    static QString scan(Shell &shell)
    {
        shell.comeToRest();
        const QString path = shell.folder().path() + "/window.png";
        QProcess reader;
        if (shell.window().grabWindow().save(path))
            reader.start("zbarimg",
                         {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", path});
        if (!reader.waitForFinished(timeoutMs))
            throw std::runtime_error("zbarimg has not run");
        return reader.readAllStandardOutput().trimmed();
    }

private slots:
    void initTestCase()
    {
        if (pageFiles().empty())
            QSKIP("This build has no watch page");
    }

    void onePressServesALinkThatCanBeCopiedRenewedAndStopped()
    {
        Shell shell(withSockets(false));
        openDialog(shell);
        QVERIFY(!shell.button("COPY LINK"));

        shell.press(Qt::Key_Return);
        const QString first = linkOf(shell.game());
        VERIFY_SHOWS(shell, first);
        QCOMPARE(shell.texts().filter("on this computer only").size(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(first), 200, timeoutMs);
        QVERIFY(shell.folder().settings().stream.watchPage);

        shell.click("NEW LINK");
        QTRY_VERIFY_WITH_TIMEOUT(linkOf(shell.game()) != first, timeoutMs);
        shell.click("COPY LINK");
        const QString second = QGuiApplication::clipboard()->text();
        VERIFY_SHOWS(shell, second);
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(second), 200, timeoutMs);
        QCOMPARE(statusOf(first), 404);

        shell.click("SERVE THE WATCH PAGE");
        QVERIFY(!shell.shows(second));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(second), 0, timeoutMs);
    }

    void theQrCodeHoldsTheLink_data()
    {
        QTest::addColumn<QSize>("size");

        QTest::newRow("small") << QSize(1024, 600);
        QTest::newRow("upright") << QSize(800, 1080);
    }

    void theQrCodeHoldsTheLink()
    {
        if (!HRD_QR_CODE)
            QSKIP("This build has no libqrencode");
        QFETCH(QSize, size);
        ShellOptions options = withSockets(true);
        options.size = size;
        options.broadcast.web.publicUrl = "https://derby.example.org/a%20long/prefix";
        Shell shell(options);
        openDialog(shell);
        const QString link = linkOf(shell.game());
        QVERIFY(link.startsWith(options.broadcast.web.publicUrl));

        QCOMPARE(scan(shell), link);
        openSettings(shell);
        QCOMPARE(scan(shell), link);

        shell.click("STREAMER MODE");
        QCOMPARE(scan(shell), QString());
    }

    void streamerModeHidesTheLinkButCopiesIt()
    {
        Shell shell(withSockets(true));
        openDialog(shell);
        const QString link = linkOf(shell.game());

        shell.game().settings()->set_streamerMode(true);
        shell.click("COPY LINK");

        QCOMPARE(QGuiApplication::clipboard()->text(), link);
        QCOMPARE(shell.texts().filter(QRegularExpression("127.0.0.1|/w/")), QStringList());
    }

    void theUsualPortGivesWayAndANamedOneDoesNot_data()
    {
        QTest::addColumn<bool>("isNamed");

        QTest::newRow("usual") << false;
        QTest::newRow("named") << true;
    }

    void theUsualPortGivesWayAndANamedOneDoesNot()
    {
        QFETCH(bool, isNamed);
        QTcpServer holder;
        QVERIFY(holder.listen(QHostAddress::LocalHost));
        ShellOptions options = withSockets(true);
        options.broadcast.web.endpoint.port = holder.serverPort();
        options.broadcast.hasWebPort = isNamed;
        Shell shell(options);

        shell.game().launcher()->host();

        QCOMPARE(shell.game().notices()->current().text.contains("already in use"), isNamed);
        QCOMPARE(linkOf(shell.game()).isEmpty(), isNamed);
        QVERIFY(QUrl(linkOf(shell.game())).port() != holder.serverPort());
    }

    void flagsHoldUntilTheyAreChangedAndAreNotSaved()
    {
        ShellOptions options = withSockets(false);
        options.broadcast.hasWebPort = true;
        options.broadcast.spectatorDelay = Millis(10'000);
        Shell shell(options);
        openDialog(shell);
        shell.game().settings()->set_textFiles(true);
        QVERIFY(!linkOf(shell.game()).isEmpty());
        QVERIFY(shell.folder().settings().stream == StreamSettings{.textFiles = true});
        const LobbyModel &lobby = *shell.game().room()->lobby();
        QTRY_COMPARE_WITH_TIMEOUT(
            lobby.view().delayNote,
            "Spectators are 10 s behind. Whoever has the play code is not delayed.", timeoutMs);

        shell.button("SPECTATOR DELAY")->forceActiveFocus();
        shell.press(Qt::Key_Right);
        shell.click("DONE");

        QVERIFY(awaitText(shell, "11 s behind. Whoever has the play code is not delayed. Above 10 "
                                 "s, the crowd’s calls and votes are off."));
        QCOMPARE(shell.folder().settings().stream.spectatorDelaySeconds, 11);
    }

    void aSoloRunHasALinkAndNoInvite()
    {
        Shell shell(withSockets(false));
        shell.game().solo()->resume();
        QVERIFY(awaitText(shell, "PLAY BALL"));
        openSettings(shell);
        shell.click("SERVE THE WATCH PAGE");
        QCOMPARE(shell.texts().filter("SAVE & QUIT and continue").size(), 1);

        shell.game().launcher()->leave();
        shell.game().solo()->resume();

        QVERIFY(awaitText(shell, "PLAY BALL"));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(linkOf(shell.game())), 200, timeoutMs);
        QVERIFY(!shell.game().room()->pause()->takesKeys());
        QVERIFY(shell.session()->route().playInvite.isEmpty());
        QVERIFY(!shell.session()->route().room->access().openOnLan);

        shell.game().watchPage()->setDelaySeconds(5);
        QVERIFY(shell.game().watchPage()->view().delayNote.contains("for the next run"));
    }

    void aSoloRunIsWatchedThroughTheGateway()
    {
        const GatewayProcess gateway({"--web-port", "0", "--content", testContentDir()});
        ShellOptions options = withSockets(true);
        options.settings.gateway = gateway.address().toStdString();
        ScreenlessPlayer player(options);

        player.game().solo()->resume();

        QTRY_VERIFY_WITH_TIMEOUT(
            player.game().watchPage()->view().reach.contains("through the gateway"), timeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(linkOf(player.game())), 200, timeoutMs);
        QCOMPARE(player.session()->route().room->access().gateway.value().shortCode, QString());
    }

    void aGatewayWithNoPageLeavesTheLocalLink()
    {
        const GatewayProcess gateway;
        ShellOptions options = withSockets(true);
        options.settings.gateway = gateway.address().toStdString();
        Shell shell(options);
        openDialog(shell);

        QVERIFY(awaitText(shell, "on this computer only"));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(linkOf(shell.game())), 200, timeoutMs);
    }

    void aNewHostKeepsTheGatewaysLinkAndTheDelay()
    {
        const GatewayProcess gateway({"--web-port", "0", "--content", testContentDir()});
        ShellOptions options = withSockets(true);
        options.settings.gateway = gateway.address().toStdString();
        options.settings.stream.spectatorDelaySeconds = 1;
        ScreenlessPlayer host(options);
        options.name = "Sam";
        options.settings.stream = {};
        Shell guest(options);
        host.game().launcher()->host();
        guest.game().launcher()->enter(host.shortCode(), false);
        QTRY_VERIFY_WITH_TIMEOUT(host.session()->canHandOver() && !linkOf(host.game()).isEmpty(),
                                 timeoutMs);
        const QString link = linkOf(host.game());
        QVERIFY(awaitText(guest, "Spectators are 1 s behind"));

        host.session()->prepareToHandOver();
        host.game().launcher()->leave();

        QTRY_COMPARE_WITH_TIMEOUT(linkOf(guest.game()), link, timeoutMs);
        QCOMPARE(guest.game().watchPage()->view().delaySeconds, 1);
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(link), 200, timeoutMs);
        QVERIFY(!guest.folder().settings().stream.watchPage);
    }
};

HRD_SUITE(TestWatchLink)
#include "TestWatchLink.moc"

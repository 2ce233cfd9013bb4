#include "tests/processes/GatewayProcess.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/ScreenlessPlayer.h"

#include <QJsonArray>

using namespace hrd::test;

/// The screens, with real sockets and a real gateway.
class TestOnline : public ShellSuite
{
    Q_OBJECT

    static ShellOptions online(const QString &gateway, const QString &name = "Alex")
    {
        ShellOptions options{.name = name, .content = testContent(), .sockets = true};
        options.settings.gateway = gateway.toStdString();
        return options;
    }

    static QStringList serve(const GatewayProcess &gateway, const QStringList &flags = {})
    {
        return QStringList{"serve",     "--port",        "0", "--gateway", gateway.address(),
                           "--content", testContentDir()}
               + flags;
    }

    /// The first text that matches, once there is one. Throws if none comes.
    static QString await(Shell &shell, const QString &pattern)
    {
        QStringList found;
        const auto appears = [&] {
            shell.settle();
            found = shell.texts().filter(QRegularExpression(pattern));
            return !found.isEmpty();
        };
        if (!QTest::qWaitFor(appears, 30'000))
            throw std::runtime_error(
                (pattern + " is not among " + shell.texts().join(" | ")).toStdString());
        return found.first();
    }

    static QString shortCodeOn(Shell &shell) { return await(shell, "^\\w{3}-\\w{3}$"); }

    static void enter(Shell &shell, const QString &text)
    {
        shell.click("JOIN");
        shell.type(text);
        shell.click("JOIN");
    }

    /// `guest` joins the room that `host` opens. Returns its short code, as soon as the guest could
    /// take it over.
    static QString gather(Shell &host, ScreenlessPlayer &guest)
    {
        host.click("HOST");
        QString code = shortCodeOn(host);
        guest.game().launcher()->enter(code, false);
        await(host, "^Sam$");
        awaitSuccessor(*host.session());
        return code;
    }

    static void awaitSuccessor(const Session &host)
    {
        if (!QTest::qWaitFor([&] { return host.canHandOver(); }, 30'000))
            throw std::runtime_error("Nobody could take the room over");
    }

private slots:
    void aGatewayIsPastedOnceAndThenAShortCodeIsEnough()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway));
        Shell shell(online({}));
        shell.click("JOIN");
        shell.click("ADD A GATEWAY");
        shell.type(gateway.address());
        shell.click("SAVE");
        QTRY_COMPARE(shell.folder().settings().gateway, gateway.address().toStdString());

        shell.type(server.await("registered")["shortCode"].toString().toLower());
        shell.click("JOIN");

        await(shell, "^LOBBY$");
        QCOMPARE(shell.screen(), Screen::Lobby);
    }

    void aShortCodeStaysTypedWhileItsGatewayIsAdded()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway));
        Shell shell(online({}));
        enter(shell, server.await("registered")["shortCode"].toString());
        await(shell, "A short code needs a gateway");
        shell.click("ADD A GATEWAY");
        shell.type(gateway.address());
        shell.click("SAVE");
        QTRY_COMPARE(shell.screen(), Screen::Join);

        shell.click("JOIN");

        await(shell, "^LOBBY$");
    }

    void aWrongShortCodeIsNamed()
    {
        const GatewayProcess gateway;
        Shell shell(online(gateway.address()));
        enter(shell, "AAA-AAA");
        await(shell, "no room with that short code");
    }

    void aGuestIsOfferedTheRoomsGateway()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway));
        Shell shell(online({}));
        enter(shell, server.await("registered")["invite"].toString());

        shell.click(await(shell, "^KEEP IT$"));

        QTRY_COMPARE(shell.folder().settings().gateway, gateway.address().toStdString());
    }

    void aPublicRoomIsListedAndJoined()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway, {"--public", "--invite-only"}));
        server.await("registered");
        Shell shell(online(gateway.address()));
        shell.click("JOIN");

        shell.click(await(shell, "^An empty room$"));

        await(shell, "^LOBBY$");
        QCOMPARE(server.await("Roster")["players"].toArray().size(), 1);
    }

    void quickPlayBringsTwoPeopleTogether()
    {
        const GatewayProcess gateway;
        Shell first(online(gateway.address(), "Alex"));
        first.click("JOIN");
        ScreenlessPlayer second(online(gateway.address(), "Sam"));

        first.click("QUICK PLAY");
        second.game().launcher()->quickPlay();

        await(first, "^Sam$");
        const Client &sam = second.session()->client();
        QTRY_COMPARE(sam.room().roster.players.size(), 2U);
        QCOMPARE(std::ranges::count(sam.room().roster.players, "Alex", &Seat::name), 1);
        QVERIFY(first.session()->holdsRoom() != second.session()->holdsRoom());
    }

    void streamerModeHidesTheShortCodeAndTheGateway()
    {
        const GatewayProcess gateway;
        Shell shell(online(gateway.address()));
        shell.click("HOST");
        const QString code = shortCodeOn(shell);

        shell.game().store().editSettings(
            [](Settings &settings) { settings.stream.streamerMode = true; });
        shell.settle();
        QStringList texts = shell.texts();
        shell.click("ONLINE");
        texts += shell.texts();
        shell.game().launcher()->leave();
        shell.game().navigator()->open(Screen::Gateway);
        shell.settle();
        texts += shell.texts();

        for (const QString &secret :
             {code, QString("127.0.0.1"), gateway.address().section('/', -1)})
            QCOMPARE(texts.filter(secret), QStringList());
    }

    void aHostWhoLeavesHandsTheRoomOver()
    {
        const GatewayProcess gateway;
        Shell host(online(gateway.address(), "Alex"));
        ScreenlessPlayer guest(online(gateway.address(), "Sam"));
        const QString code = gather(host, guest);

        host.game().launcher()->askToLeave();
        host.click(await(host, "^HAND OVER AND LEAVE$"));

        QCOMPARE(guest.shortCode(), code);
        QCOMPARE(host.screen(), Screen::Title);
    }

    /// The gateway hears of a new successor a moment after the host does.
    void aRoomIsHandedToAGuestWhoHasOnlyJustJoined()
    {
        const GatewayProcess gateway;
        ScreenlessPlayer host(online(gateway.address(), "Alex"));
        Shell guest(online(gateway.address(), "Sam"));
        host.game().launcher()->host();
        const QString code = host.shortCode();
        QCOMPARE(guest.game().launcher()->enter(code, false), QString());
        awaitSuccessor(*host.session());

        host.session()->prepareToHandOver();
        host.game().launcher()->leave();

        await(guest, "You are hosting now");
        QCOMPARE(shortCodeOn(guest), code);
        QVERIFY(!guest.shows("Alex"));
    }

    void aHostCanCloseTheRoomForEveryone()
    {
        const GatewayProcess gateway;
        Shell host(online(gateway.address(), "Alex"));
        ScreenlessPlayer guest(online(gateway.address(), "Sam"));
        gather(host, guest);

        host.game().launcher()->askToLeave();
        host.click(await(host, "^CLOSE IT FOR EVERYONE$"));

        QTRY_VERIFY_WITH_TIMEOUT(guest.game().notices()->isShowing(), 30'000);
        QCOMPARE(guest.game().notices()->current().text, "The host left the game");
    }
};

HRD_SUITE(TestOnline)
#include "TestOnline.moc"

#include "tests/processes/GatewayProcess.h"
#include "tests/shell/ShellSuite.h"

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
        Shell second(online(gateway.address(), "Sam"));
        second.click("JOIN");

        first.click("QUICK PLAY");
        second.click("QUICK PLAY");

        await(first, "^Sam$");
        await(second, "^Alex$");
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
        host.click("HOST");
        const QString code = shortCodeOn(host);
        Shell guest(online(gateway.address(), "Sam"));
        enter(guest, code);
        await(host, "^Sam$");
        QTRY_VERIFY(host.session()->canHandOver());

        host.game().launcher()->askToLeave();
        host.click(await(host, "^HAND OVER AND LEAVE$"));

        await(guest, "You are hosting now");
        QCOMPARE(shortCodeOn(guest), code);
        QVERIFY(!guest.shows("Alex"));
        QCOMPARE(host.screen(), Screen::Title);
    }

    /// The gateway hears of a new successor a moment after the host does.
    void aRoomIsHandedToAGuestWhoHasOnlyJustJoined()
    {
        const GatewayProcess gateway;
        Shell host(online(gateway.address(), "Alex"));
        host.click("HOST");
        const QString code = shortCodeOn(host);
        Shell guest(online(gateway.address(), "Sam"));
        QCOMPARE(guest.game().launcher()->enter(code, false), QString());
        QVERIFY(QTest::qWaitFor([&] { return host.session()->canHandOver(); }, 30'000));

        host.session()->prepareToHandOver();
        host.game().launcher()->leave();

        await(guest, "You are hosting now");
    }

    void aHostCanCloseTheRoomForEveryone()
    {
        const GatewayProcess gateway;
        Shell host(online(gateway.address(), "Alex"));
        host.click("HOST");
        const QString code = shortCodeOn(host);
        Shell guest(online(gateway.address(), "Sam"));
        enter(guest, code);
        await(host, "^Sam$");
        QTRY_VERIFY(host.session()->canHandOver());

        host.game().launcher()->askToLeave();
        host.click(await(host, "^CLOSE IT FOR EVERYONE$"));

        await(guest, "The host left the game");
    }
};

HRD_SUITE(TestOnline)
#include "TestOnline.moc"

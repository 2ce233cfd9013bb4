#include "app/sdl/SdlSubsystem.h"
#include "tests/input/VirtualPad.h"
#include "tests/processes/GatewayProcess.h"
#include "tests/shell/WithCards.h"

#include <QAccessible>
#include <QJsonArray>
#include <QSignalSpy>

#include <map>
#include <set>

using namespace hrd::test;

namespace {

/// A player with a Steam Deck's screen, one of SDL's virtual pads, and nothing else.
class PadPlayer
{
public:
    explicit PadPlayer(const ShellOptions &options)
        : shell(onADeck(options))
        , m_input(*shell.game().qmlProperties()["input"].value<PlayerInput *>())
    {
        if (!QTest::qWaitFor([this] { return m_input.padCount() == 1; }))
            throw std::runtime_error("The pad was not found.");
    }

    void tap(PadButton button)
    {
        const QSignalSpy used(&m_input, &PlayerInput::padUsed);
        m_pad.tap(button);
        if (!QTest::qWaitFor([&] { return used.size() == 2; }))
            throw std::runtime_error("A press was not heard.");
        shell.settle();
    }

    /// Pushes a stick or a trigger all the way, and lets it go.
    void flick(SDL_GameControllerAxis axis, double amount)
    {
        const QSignalSpy used(&m_input, &PlayerInput::padUsed);
        m_pad.lean(axis, amount);
        m_pad.lean(axis, axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? -1 : 0);
        if (!QTest::qWaitFor([&] { return used.size() == 2; }))
            throw std::runtime_error("A flick was not heard.");
        shell.settle();
    }

    /// Steers to the control as a person would, by where it is on the screen, and presses A.
    void press(const QString &name)
    {
        shell.settle();
        shell.comeToRest();
        std::map<QQuickItem *, std::set<PadButton>> tried;
        for (int step = 0; focused() != name; ++step) {
            QQuickItem *from = shell.window().activeFocusItem();
            const QQuickItem *to = find(name);
            if (!to || step == 60)
                throw std::runtime_error(
                    (name + " cannot be reached from " + focused()).toStdString());
            const QPointF way = centreOf(*to) - centreOf(*from);
            std::vector<std::pair<double, PadButton>> choices{{-way.x(), PadButton::DpadRight},
                                                              {way.x(), PadButton::DpadLeft},
                                                              {-way.y(), PadButton::DpadDown},
                                                              {way.y(), PadButton::DpadUp}};
            std::ranges::sort(choices);
            const auto untried = std::ranges::find_if(choices, [&](const auto &choice) {
                return tried[from].insert(choice.second).second;
            });
            tap((untried == choices.end() ? choices.front() : *untried).second);
        }
        tap(PadButton::A);
    }

    void type(const QString &text)
    {
        for (const QChar letter : text)
            press(letter);
    }

    [[nodiscard]] QString focused() { return nameOf(shell.window().activeFocusItem()); }

    Shell shell;

private:
    static ShellOptions onADeck(ShellOptions options)
    {
        options.size = {1280, 800};
        return options;
    }

    /// As a screen reader would say it.
    static QString nameOf(QQuickItem *item)
    {
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
        return accessible ? accessible->text(QAccessible::Name) : QString();
    }

    static QPointF centreOf(const QQuickItem &item)
    {
        return item.mapToScene(item.boundingRect().center());
    }

    [[nodiscard]] QQuickItem *find(const QString &name) const
    {
        for (QQuickItem *control : shell.controls()) {
            if (nameOf(control) == name)
                return control;
        }
        return nullptr;
    }

    SdlSubsystem m_sdl{SDL_INIT_GAMECONTROLLER};
    VirtualPad m_pad;
    PlayerInput &m_input;
};

} // namespace

class TestPadAlone : public ShellSuite
{
    Q_OBJECT

private slots:
    void fromTheFirstStartToAJoinedRoom()
    {
        const GatewayProcess gateway;
        HrdProcess server({"serve", "--port", "0", "--gateway", gateway.address(), "--content",
                           testContentDir()});
        ShellOptions options{.name = {}, .content = testContent(), .settings = {}, .sockets = true};
        options.settings.gateway = gateway.address().toStdString();
        PadPlayer player(options);
        player.shell.game().practice()->welcome();

        player.press("SKIP");
        player.press("JOIN");
        player.press("Your name");
        for (qsizetype left = player.shell.game().player()->name().size(); left > 0; --left)
            player.tap(PadButton::X);
        player.type("Z");
        player.press("SHIFT");
        player.type("O");
        player.press("É ? #");
        player.press("SHIFT");
        player.type("Ë");
        player.press("DONE");
        player.press("Invite");
        const QString code = server.await("registered")["shortCode"].toString();
        player.type(code.left(1) + code.mid(1).toLower());
        player.press("DONE");
        QCOMPARE(player.focused(), "JOIN");
        player.tap(PadButton::A);

        QCOMPARE(server.await("Roster")["players"][0]["name"].toString(), "ZOË");
        QTRY_COMPARE((player.shell.settle(), player.shell.screen()), Screen::Lobby);
    }

    void aWholeInviteCanBeTyped()
    {
        HrdProcess server({"serve", "--port", "0", "--content", testContentDir()});
        PadPlayer player({.content = testContent(), .sockets = true});

        player.press("JOIN");
        player.press("Invite");
        player.type("H" + server.invite().mid(1).toLower());
        player.press("DONE");
        player.tap(PadButton::A);

        QCOMPARE(server.await("Roster")["players"].toArray().size(), 1);
    }

    void doneSendsAChatLineAndBKeepsIt()
    {
        PadPlayer player({});
        player.shell.host({"Sam"});

        player.press("Chat");
        player.type("Hi");
        player.tap(PadButton::B);
        QCOMPARE(player.focused(), "Chat");
        QVERIFY(player.shell.room().player("Sam").got<Chat>().empty());
        player.tap(PadButton::A);
        player.press("DONE");

        QCOMPARE(player.shell.room().player("Sam").got<Chat>().at(0).text, "Hi");
    }

    void picksSwapsUsesATrickAndReadsTheCards()
    {
        ShellOptions options = withCards();
        dealAtEachShop(options, 0, {"boom", "paint"});
        PadPlayer player(options);
        Shell &shell = player.shell;
        shell.host();
        shell.playTo(Stage::Shop);

        for (const char *name : {"Take Egg", "Choose 1: Plain Ball", "Paint", "USE",
                                 "Choose 3: Plain Ball", "READY", "PLAY BALL! (ALL READY)"})
            player.press(name);
        QVERIFY(shell.waitUntil([&] { return shell.me().client().turn() != nullptr; }));
        player.flick(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        player.flick(SDL_CONTROLLER_AXIS_RIGHTX, -1);
        player.tap(PadButton::LeftStick);

        QCOMPARE(shell.room().logged<ShopAction>().size(), 2U);
        QCOMPARE(shell.room().logged<PocketSwap>().size(), 1U);
        QCOMPARE(shell.room().logged<TrickUsed>().size(), 1U);
        QVERIFY(shell.waitFor("THE BAG"));
        VERIFY_SHOWS(shell, "Quadruples the next home run.");
        player.tap(PadButton::B);
        QVERIFY(!shell.shows("THE BAG"));
    }

    void aFieldsLimitsHold()
    {
        PadPlayer player({});
        player.press("SOLO");
        player.press("Seed");

        player.type("4x2");

        VERIFY_SHOWS(player.shell, "42|");
    }

    void theKeyboardClosesWithItsScreen()
    {
        PadPlayer player({});
        player.shell.host();
        player.press("Chat");
        VERIFY_SHOWS(player.shell, "DONE");

        player.shell.playTo(Stage::Map);

        QVERIFY(!player.shell.shows("DONE"));
    }
};

HRD_SUITE(TestPadAlone)
#include "TestPadAlone.moc"

#include "platform/desktop/Xcb.h"
#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"

#include <QProcess>
#include <QScopeGuard>

using namespace hrd::test;
using hrd::test::InputRig;

/// Changes the X server's layout and presses its keys.
class TestRealKeyboard : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariable("XAUTHORITY").contains("xvfb-run"))
            QSKIP("This would change your own keyboard. Run it under xvfb-run, as ctest does.");
    }

    void cleanup() { QProcess::execute("setxkbmap", {"us"}); }

    void everyLayoutUsesTheSameKeysUnderItsOwnNames_data()
    {
        QTest::addColumn<QString>("names");
        QTest::newRow("us") << "A ← W ↑ F Right Shift";
        QTest::newRow("fr") << "Q ← Z ↑ F Right Shift";
        QTest::newRow("ru") << "Ф ← Ц ↑ А Right Shift";
    }

    void everyLayoutUsesTheSameKeysUnderItsOwnNames()
    {
        QFETCH(QString, names);
        InputRig rig;
        QCOMPARE(QProcess::execute("setxkbmap", {QTest::currentDataTag()}), 0);
        QVERIFY(activate(rig.window));

        QTRY_COMPARE((rig.input.buttonNames("left", "keyboard")
                      + rig.input.buttonNames("aimUp", "keyboard")
                      + rig.input.buttonNames("slap", "keyboard"))
                         .join(' '),
                     names);

        xdotool("key", KEY_A);
        QTRY_COMPARE(rig.heard.filter("left").join(' '), "+left -left");
    }

    void promptsFollowANewKeymap()
    {
        QCOMPARE(QProcess::execute("setxkbmap", {"ru"}), 0);
        InputRig rig;
        QVERIFY(activate(rig.window));
        ShownPrompt left(rig.input);
        QCOMPARE(left.text, "Ф");

        QCOMPARE(QProcess::execute("setxkbmap", {"us"}), 0);

        QTRY_COMPARE(left.text, "A");
    }

    void promptsFollowAnotherGroupOfTheSameKeymap()
    {
        QCOMPARE(QProcess::execute("setxkbmap", {"ru,us"}), 0);
        InputRig rig;
        QVERIFY(activate(rig.window));
        ShownPrompt left(rig.input);
        QCOMPARE(left.text, "Ф");

        switchToGroup(1);
        QTRY_COMPARE(left.text, "A");
        switchToGroup(0);
        QTRY_COMPARE(left.text, "Ф");
    }

    void aHeldKeyNeverSwings()
    {
        InputRig rig;
        QVERIFY(activate(rig.window));
        KeyCounter space(rig.window, KEY_SPACE);
        xdotool("keydown", KEY_SPACE);
        const auto letGo = qScopeGuard([] { xdotool("keyup", KEY_SPACE); });
        QTRY_VERIFY_WITH_TIMEOUT(space.repeats >= 40, 60'000);

        // Any release, even one that is marked as a repeat, might have been read too soon to be.
        QCOMPARE(space.releases, 0);
        QCOMPARE(rig.heard.filter("charge").join(' '), "+charge");
        QCOMPARE(rig.passedOn(), "");

        xdotool("keyup", KEY_SPACE);
        xdotool("key", KEY_SPACE);
        QTRY_COMPARE(rig.heard.filter("charge").join(' '), "+charge -charge +charge -charge");
    }

    void aHeldKeyReachesAMenuAsOnePressAndItsRepeats()
    {
        InputRig rig;
        rig.input.setEnabled(false);
        QVERIFY(activate(rig.window));
        xdotool("keydown", KEY_ENTER);
        const auto letGo = qScopeGuard([] { xdotool("keyup", KEY_ENTER); });
        QTRY_VERIFY(rig.window.seen.count("*Return") >= 4);

        xdotool("keyup", KEY_ENTER);
        QTRY_COMPARE(rig.window.seen.last(), "-Return");
        rig.window.seen.removeAll("*Return");
        QCOMPARE(rig.passedOn(), "+Return, -Return");
    }

    void aKeyLetGoInAnotherWindowWorksAgain()
    {
        InputRig rig;
        QVERIFY(activate(rig.window));
        xdotool("keydown", KEY_SPACE);
        QTRY_VERIFY(rig.heard.contains("+charge"));
        // With no window focused, the release reaches no window of this program.
        rig.window.hide();
        QTRY_VERIFY(rig.heard.contains("cancelled"));
        xdotool("keyup", KEY_SPACE);

        QVERIFY(activate(rig.window));
        xdotool("key", KEY_SPACE);

        QTRY_COMPARE(rig.heard.filter("charge").join(' '), "+charge +charge -charge");
    }

private:
    /// Counts one key's events before PlayerInput sees them.
    struct KeyCounter : QObject
    {
        KeyCounter(QWindow &window, int linuxKeyCode)
            : code(quint32(onKeyboard(linuxKeyCode).code))
        {
            window.installEventFilter(this);
        }

        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            const auto *key = dynamic_cast<QKeyEvent *>(event);
            if (key && key->nativeScanCode() == code) {
                repeats += key->type() == QEvent::KeyPress && key->isAutoRepeat() ? 1 : 0;
                releases += key->type() == QEvent::KeyRelease ? 1 : 0;
            }
            return false;
        }

        quint32 code;
        int repeats = 0;
        int releases = 0;
    };

    /// The prompt for moving left, read again only when it is announced, as QML does.
    struct ShownPrompt : QObject
    {
        explicit ShownPrompt(const PlayerInput &input)
        {
            const auto read = [this, &input] { text = input.prompts()["left"].toString(); };
            connect(&input, &PlayerInput::promptsChanged, this, read);
            read();
        }

        QString text;
    };

    /// As a desktop's layout indicator does.
    static void switchToGroup(std::uint8_t group)
    {
        xcb_connection_t *server = hrd::platform::xcbConnection();
        xcb_xkb_latch_lock_state(server, XCB_XKB_ID_USE_CORE_KBD, 0, 0, 1, group, 0, 0, 0);
        xcb_flush(server);
    }

    static bool activate(QWindow &window)
    {
        window.show();
        window.requestActivate();
        return QTest::qWaitForWindowActive(&window);
    }

    static void xdotool(const QString &command, int linuxKeyCode)
    {
        QProcess::execute("xdotool", {command, QString::number(onKeyboard(linuxKeyCode).code)});
    }
};

HRD_SUITE(TestRealKeyboard)
#include "TestRealKeyboard.moc"

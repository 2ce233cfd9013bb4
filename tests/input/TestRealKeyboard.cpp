#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"

#include <QProcess>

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

        QCOMPARE((rig.input.buttonNames("left", "keyboard")
                  + rig.input.buttonNames("aimUp", "keyboard")
                  + rig.input.buttonNames("slap", "keyboard"))
                     .join(' '),
                 names);

        xdotool("key", KEY_A);
        QTRY_COMPARE(rig.heard.filter("left").join(' '), "+left -left");
    }

    void theServersRepeatsDoNotSwing()
    {
        InputRig rig;
        QVERIFY(activate(rig.window));
        RepeatCounter counter;
        rig.window.installEventFilter(&counter);
        xdotool("keydown", KEY_SPACE);
        QTRY_VERIFY(counter.spaceRepeats >= 4);
        QCOMPARE(rig.heard.filter("charge").join(' '), "+charge");

        xdotool("keyup", KEY_SPACE);
        QTRY_COMPARE(rig.heard.filter("charge").join(' '), "+charge -charge");
    }

private:
    struct RepeatCounter : QObject
    {
        int spaceRepeats = 0;

        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            if (event->type() == QEvent::KeyPress) {
                const auto *key = static_cast<QKeyEvent *>(event);
                spaceRepeats += key->isAutoRepeat() && key->key() == Qt::Key_Space ? 1 : 0;
            }
            return false;
        }
    };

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

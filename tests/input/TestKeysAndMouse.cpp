#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"

#include <QSignalSpy>

using namespace hrd::test;
using hrd::test::InputRig;

/// Made-up key and mouse events, and the actions that they become.
class TestKeysAndMouse : public QObject
{
    Q_OBJECT

private slots:
    void defaultKeysBat()
    {
        InputRig rig;
        for (const int key : {KEY_A, KEY_LEFT, KEY_D, KEY_RIGHT, KEY_W, KEY_UP, KEY_S, KEY_DOWN,
                              KEY_SPACE, KEY_F, KEY_RIGHTSHIFT})
            rig.tap(key);

        QCOMPARE(rig.heard.filter("+").join(""),
                 "+left+left+right+right+aimUp+aimUp+aimDown+aimDown+charge+slap+slap");
        QCOMPARE(rig.heard.filter("-").size(), 11);
        QCOMPARE(rig.passedOn(), "");
    }

    void aSwingsTimeIsTheSameWheneverItIsRead_data()
    {
        QTest::addColumn<int>("lateMs");
        QTest::newRow("240 frames a second") << 4;
        QTest::newRow("60 frames a second") << 16;
        QTest::newRow("20 frames a second") << 50;
        QTest::newRow("a hitch") << 200;
    }

    void aSwingsTimeIsTheSameWheneverItIsRead()
    {
        QFETCH(int, lateMs);
        InputRig rig;
        rig.key(QEvent::KeyPress, KEY_SPACE);

        rig.nowMs = 1900 + lateMs;
        rig.key(QEvent::KeyRelease, KEY_SPACE, lateMs);

        QCOMPARE(rig.story(), "+charge, -charge");
        QCOMPARE(rig.heardAtMs, 1900);
    }

    void aRepeatNeverSwings()
    {
        InputRig rig;
        rig.key(QEvent::KeyPress, KEY_SPACE);
        rig.repeat(KEY_SPACE);
        rig.repeat(KEY_F);

        QCOMPARE(rig.story(), "+charge");
        QCOMPARE(rig.passedOn(), "");
    }

    void losingTheFocusCancelsACharge()
    {
        InputRig rig;
        const QSignalSpy lost(&rig.input, &PlayerInput::focusLost);
        rig.key(QEvent::KeyPress, KEY_SPACE);

        rig.focus(QEvent::FocusOut);
        rig.focus(QEvent::FocusIn);
        rig.key(QEvent::KeyRelease, KEY_SPACE);
        rig.tap(KEY_SPACE);

        QCOMPARE(rig.story(), "+charge, cancelled, +charge, -charge");
        QCOMPARE(lost.size(), 1);
    }

    void aKeyHeldPastTheAtBatPressesNothingOnTheNextScreen()
    {
        InputRig rig;
        rig.key(QEvent::KeyPress, KEY_SPACE);

        rig.input.setEnabled(false);
        rig.repeat(KEY_SPACE);
        rig.key(QEvent::KeyRelease, KEY_SPACE);

        QCOMPARE(rig.story(), "+charge, cancelled");
        QCOMPARE(rig.passedOn(), "");
    }

    void aKeyHeldFromBeforeTheAtBatDoesNotSwing()
    {
        InputRig rig;
        rig.input.setEnabled(false);
        rig.key(QEvent::KeyPress, KEY_SPACE);

        rig.input.setEnabled(true);
        rig.key(QEvent::KeyRelease, KEY_SPACE);

        QCOMPARE(rig.story(), "cancelled, cancelled");
        QCOMPARE(rig.passedOn(), "+Z, -Z");
    }

    void anActionLastsUntilItsLastButtonIsUp()
    {
        InputRig rig;
        rig.key(QEvent::KeyPress, KEY_A);
        rig.tap(KEY_LEFT);
        QCOMPARE(rig.story(), "+left");

        rig.key(QEvent::KeyRelease, KEY_A);
        QCOMPARE(rig.story(), "+left, -left");
    }

    void aWatcherCheersButDoesNotBat()
    {
        InputRig rig;
        rig.input.setEnabled(false);
        rig.tap(KEY_C);
        rig.input.setWatching(true);
        rig.heard.clear();

        for (const int key : {KEY_SPACE, KEY_C, KEY_1, KEY_2, KEY_3, KEY_T, KEY_V})
            rig.key(QEvent::KeyPress, key);

        QCOMPARE(rig.story(), "+cheer, +callLeft, +callCentre, +callRight, +callTime, +camera");
        QCOMPARE(rig.passedOn(), "+Z, -Z, +Z");
    }

    void aTextFieldKeepsItsKeys()
    {
        InputRig rig;
        rig.window.typing = true;
        rig.tap(KEY_C);
        rig.repeat(KEY_SPACE);

        QCOMPARE(rig.story(), "");
        QCOMPARE(rig.passedOn(), "+Z, -Z, *Z, *Z");
    }

    void theMouseBats()
    {
        InputRig rig;
        rig.mouse(QEvent::MouseMove, Qt::NoButton, 200);
        rig.mouse(QEvent::MouseButtonPress, Qt::LeftButton);
        rig.mouse(QEvent::MouseButtonDblClick, Qt::LeftButton);
        rig.mouse(QEvent::MouseMove, Qt::NoButton, 2000);
        rig.mouse(QEvent::MouseButtonRelease, Qt::LeftButton);
        rig.mouse(QEvent::MouseButtonPress, Qt::RightButton);

        QCOMPARE(rig.story(), "pointer -0.5, +charge, pointer 1, -charge, +slap");
        QCOMPARE(rig.passedOn(), "");
    }

    void aButtonOnScreenCanBeClickedInAnAtBat()
    {
        InputRig rig;
        rig.input.setProperty("pointerOnButton", true);
        rig.mouse(QEvent::MouseButtonPress, Qt::LeftButton);
        rig.mouse(QEvent::MouseButtonRelease, Qt::LeftButton);

        QCOMPARE(rig.story(), "");
        QCOMPARE(rig.passedOn(), "mouse, mouse");
    }

    void aSmoothWheelAddsUpToNotches()
    {
        InputRig rig;
        for (const int angle : {50, 50, 50, -30, -240}) {
            QWheelEvent event({}, {}, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
            rig.send(event);
        }

        QCOMPARE(rig.story(), "wheel 1, wheel -2");
    }

    void promptsFollowTheDeviceButNotANudge()
    {
        InputRig rig;
        rig.mouse(QEvent::MouseMove, Qt::NoButton, 400);
        rig.mouse(QEvent::MouseMove, Qt::NoButton, 403);
        QCOMPARE(rig.input.prompts()["charge"], "Space");

        rig.mouse(QEvent::MouseMove, Qt::NoButton, 460);
        QCOMPARE(rig.input.lastDevice(), "mouse");
        QCOMPARE(rig.input.prompts()["charge"], "Left click");
        QCOMPARE(rig.input.prompts()["cheer"], "C");

        rig.tap(KEY_ENTER);
        QCOMPARE(rig.input.lastDevice(), "keyboard");
    }
};

HRD_SUITE(TestKeysAndMouse)
#include "TestKeysAndMouse.moc"

#include "game/core/Random.h"
#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"

#include <QSignalSpy>

using namespace hrd::test;
using hrd::test::InputRig;

/// Changing, saving and loading the bindings.
class TestRebinding : public QObject
{
    Q_OBJECT

private slots:
    void theNextKeyBecomesTheActions()
    {
        InputRig rig;
        const QSignalSpy changed(&rig.input, &PlayerInput::bindingsChanged);
        rig.input.capture("charge");
        QCOMPARE(rig.input.capturing(), "charge");

        rig.repeat(KEY_SPACE);
        rig.tap(KEY_J);
        QCOMPARE(rig.input.capturing(), "");
        QCOMPARE(rig.story() + rig.passedOn(), "");
        QCOMPARE(changed.size(), 1);

        rig.tap(KEY_SPACE);
        rig.tap(KEY_J);
        QCOMPARE(rig.story(), "+charge, -charge");
        QCOMPARE(rig.input.buttonNames("charge", "keyboard"), QStringList{"J"});
        QCOMPARE(rig.input.buttonNames("charge", "pad"), QStringList{"A"});

        rig.input.resetBindings();
        QCOMPARE(rig.input.bindings(), Bindings().saved());
        QCOMPARE(changed.size(), 2);
    }

    void escOrAClickCallsItOff()
    {
        InputRig rig;
        rig.input.capture("slap");
        rig.tap(KEY_ESC);
        QCOMPARE(rig.input.capturing(), "");
        rig.input.capture("slap");
        rig.mouse(QEvent::MouseButtonPress, Qt::LeftButton);
        QCOMPARE(rig.input.capturing(), "");

        QCOMPARE(rig.input.bindings(), Bindings().saved());
        QCOMPARE(rig.story() + rig.passedOn(), "");
    }

    void takingAnActionsOnlyKeySwapsThem()
    {
        Bindings bindings;
        bindings.rebind(InputAction::Cheer, onKeyboard(KEY_SPACE));

        QCOMPARE(bindings.actionOf(onKeyboard(KEY_SPACE)), InputAction::Cheer);
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_C)), InputAction::Charge);
    }

    void rebindingLeavesNoActionBareAndSurvivesSaving()
    {
        Random random(7);
        Bindings bindings;
        const int actions = int(inputActionNames.size());
        for (int step = 0; step < 500; ++step) {
            const InputButton button = random.chance(0.5) ? onKeyboard(2 + random.below(60))
                                                          : onPad(PadButton(7 + random.below(10)));
            const auto action = InputAction(random.below(actions));
            bindings.rebind(action, button);

            QCOMPARE(bindings.actionOf(button), action);
            for (int each = 0; each < actions; ++each)
                QVERIFY(!bindings.buttonsOf(InputAction(each), button.device).empty());
            Bindings loaded;
            QVERIFY(loaded.load(bindings.saved()).empty());
            QCOMPARE(loaded.saved(), bindings.saved());
        }
    }

    void olderBindingsKeepTheirButtonsAndGainTheNewActions()
    {
        Bindings bindings;

        QVERIFY(bindings
                    .load({{"slap", "keyboard", onKeyboard(KEY_Q).code},
                           {"charge", "pad", int(PadButton::LeftTrigger)}})
                    .empty());

        QCOMPARE(bindings.actionOf(onKeyboard(KEY_Q)), InputAction::Slap);
        QCOMPARE(bindings.actionOf(onPad(PadButton::LeftTrigger)), InputAction::Charge);
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_E)), InputAction::Trick1);
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_Y)), InputAction::SwapPocket);
        QCOMPARE(bindings.actionOf(onPad(PadButton::RightStick)), InputAction::SwapPocket);
    }

    void theCardsButtonWorksOnMenusUnlessTheyNeedIt()
    {
        InputRig rig;
        rig.input.setEnabled(false);
        const QSignalSpy pressed(&rig.input, &PlayerInput::cardsPressed);
        rig.tap(KEY_B);
        QCOMPARE(pressed.size(), 1);

        rig.input.capture("cards");
        rig.tap(KEY_ENTER);
        rig.tap(KEY_ENTER);

        QCOMPARE(pressed.size(), 1);
    }

    void badLinesAreNamedAndTheRestIsKept()
    {
        const int j = onKeyboard(KEY_J).code;
        Bindings bindings;

        const auto complaints = bindings.load({{"charge", "keyboard", j},
                                               {"bunt", "keyboard", 40},
                                               {"slap", "wheel", 1},
                                               {"slap", "keyboard", j},
                                               {"slap", "keyboard", 9000},
                                               {"slap", "mouse", -1},
                                               {"slap", "pad", int(PadButton::Start)}});

        QCOMPARE(complaints.size(), 6U);
        QCOMPARE(complaints.front(),
                 "The control bunt (keyboard, 40) was left out: there is no such action.");
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_J)), InputAction::Charge);
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_SPACE)), std::nullopt);
        QCOMPARE(bindings.actionOf(onKeyboard(KEY_F)), InputAction::Slap);
    }
};

HRD_SUITE(TestRebinding)
#include "TestRebinding.moc"

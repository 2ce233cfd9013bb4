#include "app/sdl/SdlSubsystem.h"
#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"

#include <QSignalSpy>

#include <SDL.h>

using namespace hrd::test;
using hrd::test::InputRig;

namespace {

/// Plugged in for as long as it lives.
class VirtualPad
{
public:
    std::atomic<int> rumbleStrength = 0;

    VirtualPad()
    {
        SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .name = "Test pad",
                                    .userdata = this};
        pad.Rumble = [](void *self, Uint16 low, Uint16 /*high*/) {
            if (low > 0)
                static_cast<VirtualPad *>(self)->rumbleStrength = low;
            return 0;
        };
        m_index = SDL_JoystickAttachVirtualEx(&pad);
        m_joystick = SDL_JoystickOpen(m_index);
    }

    ~VirtualPad()
    {
        SDL_JoystickDetachVirtual(m_index);
        SDL_JoystickClose(m_joystick);
    }

    // SDL would see only the last of two changes that came between polls.
    void set(PadButton button, bool down)
    {
        SDL_JoystickSetVirtualButton(m_joystick, int(button), down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void lean(SDL_GameControllerAxis axis, double amount)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(amount * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    void tap(PadButton button)
    {
        set(button, true);
        set(button, false);
    }

private:
    int m_index = -1;
    SDL_Joystick *m_joystick = nullptr;
};

} // namespace

/// SDL's virtual pads, read by the real polling thread.
class TestPads : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_sdl.emplace(SDL_INIT_GAMECONTROLLER);
        m_rig.emplace();
        m_pad.emplace();
        QTRY_COMPARE(m_rig->input.padCount(), 1);
    }

    void cleanup()
    {
        m_pad.reset();
        m_rig.reset();
        m_sdl.reset();
    }

    void aChargesAndXSlaps()
    {
        m_pad->tap(PadButton::A);
        m_pad->tap(PadButton::X);

        QTRY_COMPARE(m_rig->story(), "+charge, -charge, +slap, -slap");
        QCOMPARE(m_rig->passedOn(), "");
        QCOMPARE(m_rig->input.lastDevice(), "pad");
        QCOMPARE(m_rig->input.prompts()["slap"], "X");
    }

    void aPressIsStampedWhileTheWindowIsBusy()
    {
        const int readingsBefore = m_rig->clockReadings;
        m_pad->set(PadButton::X, true);
        const QDeadlineTimer limit(5000);
        while (m_rig->clockReadings == readingsBefore && !limit.hasExpired())
            std::this_thread::yield();

        m_rig->nowMs += 200;

        QTRY_COMPARE(m_rig->story(), "+slap");
        QCOMPARE(m_rig->heardAtMs, m_rig->nowMs - 200);
    }

    void theStickPlacesAndAimsPastItsDeadZone()
    {
        for (const double x : {0.1, -0.15, 0.6, -1.0, 0.05})
            m_pad->lean(SDL_CONTROLLER_AXIS_LEFTX, x);
        for (const double y : {-0.3, -0.7, -0.55, -0.65, 1.0, 0.0})
            m_pad->lean(SDL_CONTROLLER_AXIS_LEFTY, y);

        QTRY_COMPARE(m_rig->story(),
                     "stick 0.5, stick -1, stick 0, +aimUp, -aimUp, +aimDown, -aimDown");
        QCOMPARE(m_rig->passedOn(), "");
    }

    void pullingThePadCancelsACharge()
    {
        const QSignalSpy gone(&m_rig->input, &PlayerInput::padDisconnected);
        m_pad->set(PadButton::A, true);
        QTRY_COMPARE(m_rig->story(), "+charge");

        m_pad.reset();
        QTRY_COMPARE(gone.size(), 1);
        QCOMPARE(m_rig->story(), "+charge, cancelled");
        QCOMPARE(m_rig->input.lastDevice(), "keyboard");

        const QSignalSpy back(&m_rig->input, &PlayerInput::padConnected);
        m_pad.emplace();
        QTRY_COMPARE(back.size(), 1);
        m_pad->tap(PadButton::A);
        QTRY_COMPARE(m_rig->story(), "+charge, cancelled, +charge, -charge");
    }

    void startIsEscEvenInAnAtBat()
    {
        m_pad->tap(PadButton::Start);
        QTRY_COMPARE(m_rig->passedOn(), "+Esc, -Esc");
    }

    void inMenusItPressesKeys()
    {
        m_rig->input.setEnabled(false);
        m_pad->tap(PadButton::DpadDown);
        for (const double x : {-1.0, 1.0, 0.0})
            m_pad->lean(SDL_CONTROLLER_AXIS_LEFTX, x);
        m_pad->tap(PadButton::A);
        m_pad->tap(PadButton::B);

        QTRY_COMPARE(m_rig->window.seen.filter("+").join(""), "+Down+Left+Right+Return+Esc");
        QCOMPARE(m_rig->story(), "cancelled");
        QCOMPARE(m_rig->input.lastDevice(), "pad");
    }

    void onlyArrowsRepeat()
    {
        m_rig->input.setEnabled(false);
        m_pad->set(PadButton::DpadUp, true);
        m_pad->set(PadButton::A, true);

        QTRY_COMPARE(m_rig->window.seen.mid(0, 4).join(' '), "+Up +Return *Up *Up");
    }

    void aWindowInTheBackgroundIgnoresIt()
    {
        m_rig->focus(QEvent::FocusOut);
        m_pad->tap(PadButton::A);
        m_pad->tap(PadButton::Start);
        // A second pad is announced only after those presses have been dealt with.
        const VirtualPad second;
        QTRY_COMPARE(m_rig->input.padCount(), 2);

        QCOMPARE(m_rig->story(), "cancelled");
        QCOMPARE(m_rig->passedOn(), "");
    }

    void aTriggerCanBeGivenAnAction()
    {
        m_rig->input.capture("charge");
        m_pad->lean(SDL_CONTROLLER_AXIS_LEFTY, 1);
        for (const double pull : {-1.0, 1.0, -1.0, 1.0})
            m_pad->lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, pull);

        QTRY_COMPARE(m_rig->story(), "+charge");
        QCOMPARE(m_rig->input.buttonNames("charge", "pad"), QStringList{"LT"});
    }

    void itsUseIsReportedEvenInMenus()
    {
        m_rig->input.setEnabled(false);
        const QSignalSpy used(&m_rig->input, &PlayerInput::padUsed);

        m_pad->tap(PadButton::Y);

        QTRY_VERIFY(!used.isEmpty());
    }

    void itRumblesOnceItIsInUse()
    {
        m_pad->tap(PadButton::X);
        QTRY_COMPARE(m_rig->input.lastDevice(), "pad");

        m_rig->input.rumble(1, 80);

        QTRY_COMPARE(m_pad->rumbleStrength.load(), 0xFFFF);
    }

private:
    std::optional<SdlSubsystem> m_sdl;
    std::optional<InputRig> m_rig;
    std::optional<VirtualPad> m_pad;
};

HRD_SUITE(TestPads)
#include "TestPads.moc"

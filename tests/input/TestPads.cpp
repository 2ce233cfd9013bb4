#include "app/sdl/SdlSubsystem.h"
#include "tests/harness/Harness.h"
#include "tests/input/InputRig.h"
#include "tests/input/VirtualPad.h"

#include <QSignalSpy>

#include <SDL.h>

using namespace hrd::test;
using hrd::test::InputRig;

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

    void onlyTheLeadsPadBatsAndAnOwnedPadWorksAGlove()
    {
        PlayerInput &input = m_rig->input;
        const QSignalSpy added(&input, &PlayerInput::padAdded);
        VirtualPad second;
        QTRY_COMPARE(added.size(), 1);
        const PadId owned = added[0][0].toInt();
        input.setOwnedPads({owned});
        input.setFielding(true);
        std::vector<std::pair<InputSource, InputAction>> fielded;
        const QObject listener;
        connect(&input, &PlayerInput::fielded, &listener,
                [&](InputSource source, InputAction action, bool down) {
                    if (down)
                        fielded.emplace_back(source, action);
                });
        m_rig->heard.clear();

        m_pad->set(PadButton::A, true);
        second.lean(SDL_CONTROLLER_AXIS_LEFTX, -1);
        second.tap(PadButton::A);
        second.tap(PadButton::B);

        QTRY_COMPARE(fielded, (std::vector<std::pair<InputSource, InputAction>>{
                                  {owned, InputAction::Left},
                                  {owned, InputAction::Charge},
                                  {owned, InputAction::Cheer}}));
        QCOMPARE(m_rig->story(), "+charge");

        input.setLead(owned);
        m_pad->tap(PadButton::X);
        second.tap(PadButton::A);
        QTRY_COMPARE(m_rig->story(), "+charge, cancelled, +charge, -charge");
        QCOMPARE(fielded.back(), std::pair(sharedDevices, InputAction::Slap));
        QCOMPARE(m_rig->passedOn(), "");
        input.rumble(1, 100);
        QTRY_VERIFY(second.rumbleStrength > 0);
        QCOMPARE(m_pad->rumbleStrength, 0);
    }

    void aFlickOfTheRightStickUsesOneTrickEvenIfItIsAskew()
    {
        m_pad->lean(SDL_CONTROLLER_AXIS_RIGHTX, 0.8);
        m_pad->lean(SDL_CONTROLLER_AXIS_RIGHTY, -0.9);
        m_pad->lean(SDL_CONTROLLER_AXIS_RIGHTX, 0);
        m_pad->lean(SDL_CONTROLLER_AXIS_RIGHTY, 0);
        m_pad->lean(SDL_CONTROLLER_AXIS_RIGHTY, 1);

        QTRY_COMPARE(m_rig->story(), "+trick2, -trick2, +trick4");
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

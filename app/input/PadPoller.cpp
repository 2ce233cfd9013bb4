#include "app/input/PadPoller.h"

#include "app/sdl/SdlSubsystem.h"

#include <SDL.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds pollEvery{1};
constexpr std::chrono::milliseconds lookForPadsEvery{100};

constexpr double deadZone = 0.2;
/// The gap between these keeps an axis that rests near one from chattering.
constexpr double pushedFrom = 0.6;
constexpr double releasedBelow = 0.4;

static_assert(int(PadButton::DpadRight) == int(SDL_CONTROLLER_BUTTON_DPAD_RIGHT));

double pastDeadZone(double deflection)
{
    return std::copysign(std::max(0.0, std::abs(deflection) - deadZone) / (1 - deadZone),
                         deflection);
}

} // namespace

/// The pads that are plugged in, and what is held on each. Used by the polling thread only.
class PadPoller::OpenPads
{
public:
    explicit OpenPads(PadPoller &poller)
        : m_poller(poller)
    {
    }

    [[nodiscard]] bool isEmpty() const { return m_pads.empty(); }

    void handle(const SDL_Event &event)
    {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            open(event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const auto gone = m_pads.extract(event.cdevice.which))
                emit m_poller.unplugged(gone.key(), gone.mapped().name);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (Pad *pad = attached(event.cbutton.which);
                pad && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
                setHeld(*pad, PadButton(event.cbutton.button), event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (Pad *pad = attached(event.caxis.which))
                moveAxis(*pad, event.caxis.axis, std::max(-1.0, event.caxis.value / 32767.0));
            break;
        default:
            break;
        }
    }

    void rumble(Rumble rumble)
    {
        if (const Pad *pad = attached(rumble.pad))
            SDL_GameControllerRumble(pad->device.get(), rumble.strength, rumble.strength,
                                     rumble.lengthMs);
    }

private:
    struct Pad
    {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController *)> device;
        PadId id = 0;
        QString name;
        std::set<PadButton> held;
        double stickX = 0;
        double rightX = 0;
        double rightY = 0;
        std::optional<PadButton> flicked;
    };

    void open(int index)
    {
        Pad pad{{SDL_GameControllerOpen(index), SDL_GameControllerClose}};
        if (!pad.device) {
            spdlog::warn("A pad could not be opened: {}", SDL_GetError());
            return;
        }
        const QString name = pad.name = SDL_GameControllerName(pad.device.get());
        const PadId id = pad.id = SDL_JoystickGetDeviceInstanceID(index);
        if (m_pads.emplace(id, std::move(pad)).second)
            emit m_poller.plugged(id, name);
    }

    /// SDL reports every button of an unplugged pad as released, which must not swing a charged
    /// bat.
    Pad *attached(SDL_JoystickID id)
    {
        const auto found = m_pads.find(id);
        if (found == m_pads.end())
            return nullptr;
        SDL_LockJoysticks();
        const bool isAttached = SDL_GameControllerGetAttached(found->second.device.get());
        SDL_UnlockJoysticks();
        return isAttached ? &found->second : nullptr;
    }

    void setHeld(Pad &pad, PadButton button, bool down)
    {
        if (down ? !pad.held.insert(button).second : pad.held.erase(button) == 0)
            return;
        emit m_poller.buttonChanged(pad.id, button, down, m_poller.m_clock());
    }

    void push(Pad &pad, PadButton button, double amount)
    {
        setHeld(pad, button, amount >= (pad.held.contains(button) ? releasedBelow : pushedFrom));
    }

    /// A stick that is flicked across lets go of one side before it takes the other.
    void moveStick(Pad &pad, PadButton belowZero, PadButton aboveZero, double value)
    {
        setHeld(pad, value < 0 ? aboveZero : belowZero, false);
        push(pad, value < 0 ? belowZero : aboveZero, std::abs(value));
    }

    /// The right stick holds one direction until it returns to the middle, so that a flick that is
    /// askew uses one trick and not two.
    void moveRightStick(Pad &pad)
    {
        const double amount = std::max(std::abs(pad.rightX), std::abs(pad.rightY));
        if (pad.flicked && amount < releasedBelow) {
            setHeld(pad, *pad.flicked, false);
            pad.flicked.reset();
        } else if (!pad.flicked && amount >= pushedFrom) {
            const PadButton across =
                pad.rightX < 0 ? PadButton::RightStickLeft : PadButton::RightStickRight;
            const PadButton along =
                pad.rightY < 0 ? PadButton::RightStickUp : PadButton::RightStickDown;
            pad.flicked = std::abs(pad.rightX) > std::abs(pad.rightY) ? across : along;
            setHeld(pad, *pad.flicked, true);
        }
    }

    void moveAxis(Pad &pad, int axis, double value)
    {
        if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
            if (const double x = pastDeadZone(value); std::exchange(pad.stickX, x) != x)
                emit m_poller.stickMoved(pad.id, x, m_poller.m_clock());
            moveStick(pad, PadButton::StickLeft, PadButton::StickRight, value);
        } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
            moveStick(pad, PadButton::StickUp, PadButton::StickDown, value);
        } else if (axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY) {
            (axis == SDL_CONTROLLER_AXIS_RIGHTX ? pad.rightX : pad.rightY) = value;
            moveRightStick(pad);
        } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            push(pad, PadButton::LeftTrigger, value);
        } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
            push(pad, PadButton::RightTrigger, value);
        }
    }

    PadPoller &m_poller;
    std::map<SDL_JoystickID, Pad> m_pads;
};

PadPoller::PadPoller(InputClock clock)
    : m_clock(std::move(clock))
{
}

void PadPoller::start()
{
    m_thread = std::jthread([this](const std::stop_token &stop) { run(stop); });
}

void PadPoller::rumble(PadId pad, double strength, std::chrono::milliseconds length)
{
    m_rumble = {pad, std::uint16_t(std::clamp(strength, 0.0, 1.0) * UINT16_MAX),
                std::uint16_t(std::clamp<std::int64_t>(length.count(), 0, UINT16_MAX))};
}

void PadPoller::run(const std::stop_token &stop)
{
    const SdlSubsystem sdl(SDL_INIT_GAMECONTROLLER);
    if (!sdl.isRunning()) {
        spdlog::warn("Pads will not work: {}", SDL_GetError());
        return;
    }
    OpenPads pads(*this);
    while (!stop.stop_requested()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            pads.handle(event);
        if (const Rumble rumble = m_rumble.exchange({}); rumble.lengthMs > 0)
            pads.rumble(rumble);
        std::this_thread::sleep_for(pads.isEmpty() ? lookForPadsEvery : pollEvery);
    }
}

} // namespace hrd::app

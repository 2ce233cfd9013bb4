#pragma once

#include "app/input/PadButton.h"
#include "tests/Namespace.h"

#include <SDL.h>

#include <atomic>

namespace hrd::test {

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
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    }

    ~VirtualPad()
    {
        // A pad's index changes when an earlier one is unplugged.
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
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
    SDL_Joystick *m_joystick = nullptr;
};

} // namespace hrd::test

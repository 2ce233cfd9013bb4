#pragma once

#include "app/input/InputAction.h"

namespace hrd::app {

/// Saved in the settings file. Those up to DpadRight have SDL's numbers.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    // Axes that count as held once they are pushed far enough
    LeftTrigger,
    RightTrigger,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
    // The left stick, which cannot be bound
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
};

[[nodiscard]] constexpr InputButton onPad(PadButton button)
{
    return {InputDevice::Pad, int(button)};
}

} // namespace hrd::app

#pragma once

#include <array>
#include <chrono>
#include <compare>
#include <functional>
#include <optional>
#include <string_view>

namespace hrd::app {

using InputTime = std::chrono::steady_clock::time_point;
using InputClock = std::function<InputTime()>;

enum class InputAction {
    // The batter's. For anyone else, Left and Right move the glove, and Charge and Slap catch.
    Left,
    Right,
    AimUp,
    AimDown,
    Charge,
    Slap,
    // Anyone's
    Cheer,
    CallLeft,
    CallCentre,
    CallRight,
    CallTime,
    Camera,
    SwapPocket,
    Trick1,
    Trick2,
    Trick3,
    Trick4,
    Cards,
};

enum class InputDevice { Keyboard, Mouse, Pad };

/// Names one pad for as long as it stays plugged in. It is never below 0.
using PadId = int;
/// Whose input it is: a pad that one player has to themselves, or all the other devices together.
using InputSource = int;
inline constexpr InputSource sharedDevices = -1;

/// How the settings file and QML spell them, in the order of the enums.
inline constexpr auto inputActionNames = std::to_array<std::string_view>(
    {"left", "right", "aimUp", "aimDown", "charge", "slap", "cheer", "callLeft", "callCentre",
     "callRight", "callTime", "camera", "swapPocket", "trick1", "trick2", "trick3", "trick4",
     "cards"});
inline constexpr auto inputDeviceNames =
    std::to_array<std::string_view>({"keyboard", "mouse", "pad"});

[[nodiscard]] std::optional<InputAction> inputActionNamed(std::string_view name);
[[nodiscard]] std::optional<InputDevice> inputDeviceNamed(std::string_view name);

[[nodiscard]] constexpr bool isBatting(InputAction action)
{
    return action <= InputAction::Slap;
}

/// A platform::Key, a Qt::MouseButton or a PadButton.
struct InputButton
{
    InputDevice device = InputDevice::Keyboard;
    int code = 0;
    auto operator<=>(const InputButton &) const = default;
};

/// The key with this evdev code, such as KEY_SPACE.
[[nodiscard]] constexpr InputButton onKeyboard(int evdevCode)
{
    return {InputDevice::Keyboard, evdevCode + 8};
}

} // namespace hrd::app

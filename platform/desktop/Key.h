#pragma once

namespace hrd::platform {

/// A key's place on the keyboard, whatever the layout, named as on a US keyboard. Settings store
/// these numbers on every system. They are X's key codes, which are Linux's evdev codes plus 8.
/// Only the keys that the game names are listed.
enum class Key {
    Escape = 9,
    Digit1 = 10,
    Digit2 = 11,
    Digit3 = 12,
    W = 25,
    T = 28,
    A = 38,
    S = 39,
    D = 40,
    F = 41,
    C = 54,
    V = 55,
    RightShift = 62,
    Space = 65,
    Up = 111,
    Left = 113,
    Right = 114,
    Down = 116,
};

/// Every key's code is below this.
inline constexpr int keyCodeCount = 256;

} // namespace hrd::platform

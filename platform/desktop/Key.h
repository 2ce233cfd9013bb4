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
    Tab = 23,
    Q = 24,
    W = 25,
    E = 26,
    R = 27,
    T = 28,
    P = 33,
    Enter = 36,
    A = 38,
    S = 39,
    D = 40,
    F = 41,
    L = 46,
    Z = 52,
    X = 53,
    C = 54,
    V = 55,
    B = 56,
    M = 58,
    RightShift = 62,
    Space = 65,
    KeypadEnter = 104,
    Up = 111,
    Left = 113,
    Right = 114,
    Down = 116,
};

/// Every key's code is below this.
inline constexpr int keyCodeCount = 256;

} // namespace hrd::platform

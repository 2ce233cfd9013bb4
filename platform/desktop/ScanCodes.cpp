#include "platform/desktop/ScanCodes.h"

#include "platform/desktop/Key.h"

#include <array>
#include <utility>

namespace hrd::platform {

namespace {

constexpr int evdevOffset = 8;
/// Up to this key, F12, evdev numbers the keys by their scan codes.
constexpr std::uint32_t lastPlainScanCode = 0x58;

/// Scan codes and evdev codes, where they differ.
constexpr auto renumbered = std::to_array<std::pair<std::uint32_t, int>>({
    {0x0045, 119}, // Pause
    {0x0059, 117}, // Keypad =
    {0x0070, 93},  // Katakana and Hiragana
    {0x0073, 89},  // Ro, and Brazil's /
    {0x0079, 92},  // Henkan
    {0x007B, 94},  // Muhenkan
    {0x007D, 124}, // Yen
    {0x007E, 121}, // Brazil's keypad comma
    {0xE01C, 96},  // Keypad Enter
    {0xE01D, 97},  // Right Ctrl
    {0xE035, 98},  // Keypad /
    {0xE037, 99},  // Print Screen
    {0xE038, 100}, // Right Alt
    {0xE045, 69},  // Num Lock
    {0xE047, 102}, // Home
    {0xE048, 103}, // Up
    {0xE049, 104}, // Page Up
    {0xE04B, 105}, // Left
    {0xE04D, 106}, // Right
    {0xE04F, 107}, // End
    {0xE050, 108}, // Down
    {0xE051, 109}, // Page Down
    {0xE052, 110}, // Insert
    {0xE053, 111}, // Delete
    {0xE05B, 125}, // Left Windows
    {0xE05C, 126}, // Right Windows
    {0xE05D, 127}, // Menu
});

} // namespace

std::optional<int> keyCodeOfScanCode(std::uint32_t scanCode)
{
    for (const auto &[scan, evdev] : renumbered) {
        if (scan == scanCode)
            return evdev + evdevOffset;
    }
    // An East Asian input method marks the right Shift as extended.
    if (scanCode == 0xE036)
        return int(Key::RightShift);
    if (scanCode == 0 || scanCode > lastPlainScanCode)
        return std::nullopt;
    return int(scanCode) + evdevOffset;
}

std::optional<std::uint32_t> scanCodeOfKeyCode(int keyCode)
{
    for (const auto &[scan, evdev] : renumbered) {
        if (evdev + evdevOffset == keyCode)
            return scan;
    }
    const auto plain = std::uint32_t(keyCode - evdevOffset);
    if (plain == 0 || plain > lastPlainScanCode)
        return std::nullopt;
    return plain;
}

} // namespace hrd::platform

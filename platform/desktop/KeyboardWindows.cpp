#include "platform/desktop/Keyboard.h"
#include "platform/desktop/ScanCodes.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QKeyEvent>

#include <windows.h>

#include <array>

namespace hrd::platform {

namespace {

struct FunctionKey
{
    UINT virtualKey;
    Qt::Key function;
    bool right = false;
};

constexpr auto functionKeys = std::to_array<FunctionKey>({
    {VK_SPACE, Qt::Key_Space},
    {VK_BACK, Qt::Key_Backspace},
    {VK_LSHIFT, Qt::Key_Shift},
    {VK_RSHIFT, Qt::Key_Shift, true},
    {VK_LCONTROL, Qt::Key_Control},
    {VK_RCONTROL, Qt::Key_Control, true},
    {VK_LMENU, Qt::Key_Alt},
    {VK_RMENU, Qt::Key_Alt, true},
});

/// The keypad has these virtual keys too, so they are told by their scan codes.
constexpr auto fixedKeys = std::to_array<std::pair<std::uint32_t, Qt::Key>>({
    {0x001C, Qt::Key_Return},
    {0xE048, Qt::Key_Up},
    {0xE049, Qt::Key_PageUp},
    {0xE04B, Qt::Key_Left},
    {0xE04D, Qt::Key_Right},
    {0xE050, Qt::Key_Down},
    {0xE051, Qt::Key_PageDown},
});

QString nameOf(std::uint32_t scanCode)
{
    const LONG asInAMessage = LONG((scanCode & 0xFFU) << 16U) | (scanCode > 0xFF ? 1 << 24 : 0);
    std::array<wchar_t, 64> name{};
    return QString::fromWCharArray(name.data(),
                                   GetKeyNameTextW(asInAMessage, name.data(), int(name.size())));
}

QChar letterOf(UINT virtualKey, std::uint32_t scanCode)
{
    constexpr UINT leavesDeadKeysAlone = 4;
    const std::array<BYTE, 256> nothingHeld{};
    std::array<wchar_t, 8> typed{};
    ToUnicode(virtualKey, scanCode, nothingHeld.data(), typed.data(), int(typed.size()),
              leavesDeadKeysAlone);
    return QChar(typed.front()).toUpper();
}

} // namespace

/// Watches for a change of layout.
class Keyboard::Native : public QAbstractNativeEventFilter
{
public:
    explicit Native(Keyboard &keyboard)
        : m_keyboard(keyboard)
    {
        qGuiApp->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray & /*kind*/, void *message,
                           qintptr * /*result*/) override
    {
        if (static_cast<MSG *>(message)->message == WM_INPUTLANGCHANGE)
            emit m_keyboard.layoutChanged();
        return false;
    }

private:
    Keyboard &m_keyboard;
};

Keyboard::Keyboard()
    : m_native(std::make_unique<Native>(*this))
{
}

Keyboard::~Keyboard() = default;

std::optional<int> Keyboard::codeOf(const QKeyEvent &event)
{
    return keyCodeOfScanCode(event.nativeScanCode());
}

KeyLabel Keyboard::labelOf(int code) const
{
    const std::optional<std::uint32_t> scanCode = scanCodeOfKeyCode(code);
    if (!scanCode)
        return {};
    const QString name = nameOf(*scanCode);
    for (const auto &[scan, function] : fixedKeys) {
        if (scan == *scanCode)
            return {.function = function, .text = name};
    }
    const UINT virtualKey = MapVirtualKeyW(*scanCode, MAPVK_VSC_TO_VK_EX);
    for (const FunctionKey &key : functionKeys) {
        if (key.virtualKey == virtualKey)
            return {key.function, key.right, name};
    }
    const bool isOnKeypad = virtualKey >= VK_NUMPAD0 && virtualKey <= VK_DIVIDE;
    const QChar letter = letterOf(virtualKey, *scanCode);
    return {.text = letter.isPrint() && !isOnKeypad ? letter : name};
}

// Windows marks every repeat.
bool Keyboard::isUnmarkedRepeat(const QKeyEvent & /*event*/) const
{
    return false;
}

} // namespace hrd::platform

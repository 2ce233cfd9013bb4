#include "app/input/ButtonNames.h"

#include <QCoreApplication>

#include <array>

namespace hrd::app {

namespace {

struct NamedKey
{
    Qt::Key function;
    const char *name;
    bool right = false;
};

constexpr auto namedKeys = std::to_array<NamedKey>({
    {Qt::Key_Left, "←"},
    {Qt::Key_Right, "→"},
    {Qt::Key_Up, "↑"},
    {Qt::Key_Down, "↓"},
    {Qt::Key_Space, QT_TRANSLATE_NOOP("ButtonNames", "Space")},
    {Qt::Key_Return, QT_TRANSLATE_NOOP("ButtonNames", "Enter")},
    {Qt::Key_Backspace, QT_TRANSLATE_NOOP("ButtonNames", "Backspace")},
    {Qt::Key_PageUp, QT_TRANSLATE_NOOP("ButtonNames", "Page Up")},
    {Qt::Key_PageDown, QT_TRANSLATE_NOOP("ButtonNames", "Page Down")},
    {Qt::Key_Shift, QT_TRANSLATE_NOOP("ButtonNames", "Left Shift")},
    {Qt::Key_Shift, QT_TRANSLATE_NOOP("ButtonNames", "Right Shift"), true},
    {Qt::Key_Control, QT_TRANSLATE_NOOP("ButtonNames", "Left Ctrl")},
    {Qt::Key_Control, QT_TRANSLATE_NOOP("ButtonNames", "Right Ctrl"), true},
    {Qt::Key_Alt, QT_TRANSLATE_NOOP("ButtonNames", "Left Alt")},
    {Qt::Key_Alt, QT_TRANSLATE_NOOP("ButtonNames", "Right Alt"), true},
    {Qt::Key_AltGr, QT_TRANSLATE_NOOP("ButtonNames", "AltGr")},
});

/// In the order of PadButton.
constexpr auto padButtonNames =
    std::to_array<const char *>({"A",
                                 "B",
                                 "X",
                                 "Y",
                                 QT_TRANSLATE_NOOP("ButtonNames", "Back"),
                                 QT_TRANSLATE_NOOP("ButtonNames", "Guide"),
                                 QT_TRANSLATE_NOOP("ButtonNames", "Start"),
                                 "L3",
                                 "R3",
                                 "LB",
                                 "RB",
                                 QT_TRANSLATE_NOOP("ButtonNames", "D-pad ↑"),
                                 QT_TRANSLATE_NOOP("ButtonNames", "D-pad ↓"),
                                 QT_TRANSLATE_NOOP("ButtonNames", "D-pad ←"),
                                 QT_TRANSLATE_NOOP("ButtonNames", "D-pad →"),
                                 "LT",
                                 "RT",
                                 "RS ←",
                                 "RS →",
                                 "RS ↑",
                                 "RS ↓"});

QString keyName(int code, const platform::KeyLabel &label)
{
    for (const NamedKey &key : namedKeys) {
        if (key.function == label.function && key.right == label.right)
            return QCoreApplication::translate("ButtonNames", key.name);
    }
    return label.text.isEmpty() ? QCoreApplication::translate("ButtonNames", "Key %1").arg(code)
                                : label.text;
}

QString mouseButtonName(int code)
{
    if (code == Qt::LeftButton)
        return QCoreApplication::translate("ButtonNames", "Left click");
    if (code == Qt::RightButton)
        return QCoreApplication::translate("ButtonNames", "Right click");
    if (code == Qt::MiddleButton)
        return QCoreApplication::translate("ButtonNames", "Wheel click");
    return QCoreApplication::translate("ButtonNames", "Mouse %1")
        .arg(qCountTrailingZeroBits(unsigned(code)) + 1);
}

} // namespace

QString buttonName(InputButton button, const platform::Keyboard &keyboard)
{
    switch (button.device) {
    case InputDevice::Keyboard:
        return keyName(button.code, keyboard.labelOf(button.code));
    case InputDevice::Mouse:
        return mouseButtonName(button.code);
    case InputDevice::Pad:
        break;
    }
    return QCoreApplication::translate("ButtonNames", padButtonNames.at(std::size_t(button.code)));
}

} // namespace hrd::app

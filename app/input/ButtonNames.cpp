#include "app/input/ButtonNames.h"

#include <QGuiApplication>

#include <xkbcommon/xkbcommon-x11.h>

#include <memory>

namespace hrd::app {

namespace {

template <typename Thing>
std::unique_ptr<Thing, void (*)(Thing *)> owned(Thing *thing, void (*letGo)(Thing *))
{
    return {thing, letGo};
}

constexpr auto namedKeys = std::to_array<std::pair<xkb_keysym_t, const char *>>({
    {XKB_KEY_Left, "←"},
    {XKB_KEY_Right, "→"},
    {XKB_KEY_Up, "↑"},
    {XKB_KEY_Down, "↓"},
    {XKB_KEY_space, QT_TRANSLATE_NOOP("ButtonNames", "Space")},
    {XKB_KEY_Return, QT_TRANSLATE_NOOP("ButtonNames", "Enter")},
    {XKB_KEY_BackSpace, QT_TRANSLATE_NOOP("ButtonNames", "Backspace")},
    {XKB_KEY_Prior, QT_TRANSLATE_NOOP("ButtonNames", "Page Up")},
    {XKB_KEY_Next, QT_TRANSLATE_NOOP("ButtonNames", "Page Down")},
    {XKB_KEY_Shift_L, QT_TRANSLATE_NOOP("ButtonNames", "Left Shift")},
    {XKB_KEY_Shift_R, QT_TRANSLATE_NOOP("ButtonNames", "Right Shift")},
    {XKB_KEY_Control_L, QT_TRANSLATE_NOOP("ButtonNames", "Left Ctrl")},
    {XKB_KEY_Control_R, QT_TRANSLATE_NOOP("ButtonNames", "Right Ctrl")},
    {XKB_KEY_Alt_L, QT_TRANSLATE_NOOP("ButtonNames", "Left Alt")},
    {XKB_KEY_Alt_R, QT_TRANSLATE_NOOP("ButtonNames", "Right Alt")},
    {XKB_KEY_ISO_Level3_Shift, QT_TRANSLATE_NOOP("ButtonNames", "AltGr")},
});

/// In the order of PadButton.
constexpr auto padButtonNames = std::to_array<const char *>(
    {"A", "B", "X", "Y", QT_TRANSLATE_NOOP("ButtonNames", "Back"),
     QT_TRANSLATE_NOOP("ButtonNames", "Guide"), QT_TRANSLATE_NOOP("ButtonNames", "Start"), "L3",
     "R3", "LB", "RB", QT_TRANSLATE_NOOP("ButtonNames", "D-pad ↑"),
     QT_TRANSLATE_NOOP("ButtonNames", "D-pad ↓"), QT_TRANSLATE_NOOP("ButtonNames", "D-pad ←"),
     QT_TRANSLATE_NOOP("ButtonNames", "D-pad →"), "LT", "RT"});

} // namespace

// Qt says what a key meant when it is pressed, but has no way to ask beforehand.
ButtonNames::ButtonNames()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11 || !x11->connection())
        return;
    xcb_connection_t *server = x11->connection();
    const int keyboard = xkb_x11_get_core_keyboard_device_id(server);
    const auto context = owned(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const auto keymap = owned(xkb_x11_keymap_new_from_device(context.get(), server, keyboard,
                                                             XKB_KEYMAP_COMPILE_NO_FLAGS),
                              xkb_keymap_unref);
    if (!keymap)
        return;
    const auto state =
        owned(xkb_x11_state_new_from_device(keymap.get(), server, keyboard), xkb_state_unref);
    if (!state)
        return;

    const xkb_layout_index_t layout =
        xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0, layout);
    for (xkb_keycode_t code = 0; code < m_keysyms.size(); ++code)
        m_keysyms[code] = xkb_state_key_get_one_sym(state.get(), code);
}

QString ButtonNames::of(InputButton button) const
{
    if (button.device == InputDevice::Keyboard)
        return ofKey(button.code);
    return button.device == InputDevice::Mouse ? ofMouseButton(button.code)
                                               : ofPadButton(button.code);
}

QString ButtonNames::ofKey(int keyCode) const
{
    const xkb_keysym_t keysym = m_keysyms.at(std::size_t(keyCode));
    if (keysym == XKB_KEY_NoSymbol)
        return tr("Key %1").arg(keyCode);
    for (const auto &[named, name] : namedKeys) {
        if (named == keysym)
            return tr(name);
    }
    if (const char32_t letter = QChar::toUpper(xkb_keysym_to_utf32(keysym)); QChar::isPrint(letter))
        return QString::fromUcs4(&letter, 1);

    std::array<char, 64> name{};
    xkb_keysym_get_name(keysym, name.data(), name.size());
    return QString(name.data()).replace('_', ' ');
}

QString ButtonNames::ofMouseButton(int code)
{
    if (code == Qt::LeftButton)
        return tr("Left click");
    if (code == Qt::RightButton)
        return tr("Right click");
    return tr("Mouse %1").arg(qCountTrailingZeroBits(unsigned(code)) + 1);
}

QString ButtonNames::ofPadButton(int code)
{
    return tr(padButtonNames.at(std::size_t(code)));
}

} // namespace hrd::app

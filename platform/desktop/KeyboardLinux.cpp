#include "platform/desktop/Keyboard.h"
#include "platform/desktop/Xcb.h"

#include <QAbstractNativeEventFilter>
#include <QKeyEvent>
#include <QTimer>

#include <xkbcommon/xkbcommon-x11.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <deque>
#include <utility>

namespace hrd::platform {

namespace {

using Keysyms = std::array<xkb_keysym_t, keyCodeCount>;

/// Far more than Qt reads from the server before it delivers them.
constexpr std::size_t repeatsRemembered = 1024;

struct FunctionKey
{
    xkb_keysym_t keysym;
    Qt::Key function;
    bool right = false;
};

constexpr auto functionKeys = std::to_array<FunctionKey>({
    {XKB_KEY_Left, Qt::Key_Left},
    {XKB_KEY_Right, Qt::Key_Right},
    {XKB_KEY_Up, Qt::Key_Up},
    {XKB_KEY_Down, Qt::Key_Down},
    {XKB_KEY_space, Qt::Key_Space},
    {XKB_KEY_Return, Qt::Key_Return},
    {XKB_KEY_BackSpace, Qt::Key_Backspace},
    {XKB_KEY_Prior, Qt::Key_PageUp},
    {XKB_KEY_Next, Qt::Key_PageDown},
    {XKB_KEY_Shift_L, Qt::Key_Shift},
    {XKB_KEY_Shift_R, Qt::Key_Shift, true},
    {XKB_KEY_Control_L, Qt::Key_Control},
    {XKB_KEY_Control_R, Qt::Key_Control, true},
    {XKB_KEY_Alt_L, Qt::Key_Alt},
    {XKB_KEY_Alt_R, Qt::Key_Alt, true},
    {XKB_KEY_ISO_Level3_Shift, Qt::Key_AltGr},
});

template <typename Object>
std::unique_ptr<Object, void (*)(Object *)> owned(Object *object, void (*unref)(Object *))
{
    return {object, unref};
}

/// What each key code means in the layout that is in use now.
Keysyms readKeysyms(xcb_connection_t *server)
{
    const int keyboard = xkb_x11_get_core_keyboard_device_id(server);
    const auto context = owned(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const auto keymap = owned(xkb_x11_keymap_new_from_device(context.get(), server, keyboard,
                                                             XKB_KEYMAP_COMPILE_NO_FLAGS),
                              xkb_keymap_unref);
    if (!keymap)
        return {};
    const auto state =
        owned(xkb_x11_state_new_from_device(keymap.get(), server, keyboard), xkb_state_unref);
    if (!state)
        return {};

    const xkb_layout_index_t layout =
        xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
    xkb_state_update_mask(state.get(), 0, 0, 0, 0, 0, layout);
    Keysyms keysyms{};
    for (xkb_keycode_t code = 0; code < keysyms.size(); ++code)
        keysyms[code] = xkb_state_key_get_one_sym(state.get(), code);
    return keysyms;
}

/// By default X repeats a key as a release and a press. Qt marks the pair as a repeat only if the
/// press has arrived when it reads the release, so now and then a held key would seem let go.
void repeatWithoutReleases(xcb_connection_t *server)
{
    constexpr std::uint32_t flag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
    const auto request =
        xcb_xkb_per_client_flags(server, XCB_XKB_ID_USE_CORE_KBD, flag, flag, 0, 0, 0);
    xcb_discard_reply(server, request.sequence);
}

} // namespace

/// Watches the X events that Qt receives, in the server's order.
class Keyboard::Native : public QAbstractNativeEventFilter
{
public:
    explicit Native(Keyboard &keyboard)
    {
        xcb_connection_t *server = xcbConnection();
        const xcb_query_extension_reply_t *xkb =
            server ? xcb_get_extension_data(server, &xcb_xkb_id) : nullptr;
        if (!xkb || xkb->present == 0)
            return;
        m_xkbEvent = xkb->first_event;
        repeatWithoutReleases(server);
        m_keysyms = readKeysyms(server);

        // One change of layout comes as a burst of events.
        m_reread.setSingleShot(true);
        m_reread.callOnTimeout([this, server, &keyboard] {
            if (const Keysyms now = readKeysyms(server); std::exchange(m_keysyms, now) != now)
                emit keyboard.layoutChanged();
        });
        qGuiApp->installNativeEventFilter(this);
    }

    [[nodiscard]] xkb_keysym_t keysymOf(int code) const { return m_keysyms.at(std::size_t(code)); }

    [[nodiscard]] bool isRepeat(const QKeyEvent &event) const
    {
        const Press press(event.nativeScanCode(), xcb_timestamp_t(event.timestamp()));
        return std::ranges::find(m_repeats, press) != m_repeats.end();
    }

    bool nativeEventFilter(const QByteArray & /*kind*/, void *message,
                           qintptr * /*result*/) override
    {
        // The top bit says that another client sent it.
        const unsigned type = static_cast<xcb_generic_event_t *>(message)->response_type & 0x7FU;
        if (type == XCB_KEY_PRESS)
            notePress(*static_cast<xcb_key_press_event_t *>(message));
        else if (type == XCB_KEY_RELEASE)
            m_held.reset(static_cast<xcb_key_release_event_t *>(message)->detail);
        else if (type == XCB_FOCUS_OUT)
            m_held.reset(); // Their releases will go to another window.
        else if (type == m_xkbEvent && mayChangeLayout(message))
            m_reread.start(0);
        return false;
    }

private:
    using Press = std::pair<std::uint32_t, xcb_timestamp_t>;

    /// Desktops switch either to another group of one keymap, or to another keymap.
    static bool mayChangeLayout(const void *xkbEvent)
    {
        // Every XKB event has its type in the same place.
        const auto *event = static_cast<const xcb_xkb_state_notify_event_t *>(xkbEvent);
        if (event->xkbType == XCB_XKB_STATE_NOTIFY)
            return (event->changed & XCB_XKB_STATE_PART_GROUP_STATE) != 0;
        return event->xkbType == XCB_XKB_NEW_KEYBOARD_NOTIFY
               || event->xkbType == XCB_XKB_MAP_NOTIFY;
    }

    void notePress(const xcb_key_press_event_t &event)
    {
        if (m_held.test(event.detail))
            m_repeats.emplace_back(event.detail, event.time);
        if (m_repeats.size() > repeatsRemembered)
            m_repeats.pop_front();
        m_held.set(event.detail);
    }

    unsigned m_xkbEvent = 0;
    Keysyms m_keysyms{};
    QTimer m_reread;
    std::bitset<keyCodeCount> m_held;
    std::deque<Press> m_repeats;
};

Keyboard::Keyboard()
    : m_native(std::make_unique<Native>(*this))
{
}

Keyboard::~Keyboard() = default;

std::optional<int> Keyboard::codeOf(const QKeyEvent &event)
{
    if (event.nativeScanCode() == 0)
        return std::nullopt;
    return int(event.nativeScanCode());
}

KeyLabel Keyboard::labelOf(int code) const
{
    const xkb_keysym_t keysym = m_native->keysymOf(code);
    if (keysym == XKB_KEY_NoSymbol)
        return {};
    if (const char32_t letter = QChar::toUpper(xkb_keysym_to_utf32(keysym));
        QChar::isPrint(letter) && keysym != XKB_KEY_space)
        return {.text = QString::fromUcs4(&letter, 1)};

    std::array<char, 64> name{};
    xkb_keysym_get_name(keysym, name.data(), name.size());
    const QString text = QString(name.data()).replace('_', ' ');
    for (const FunctionKey &key : functionKeys) {
        if (key.keysym == keysym)
            return {key.function, key.right, text};
    }
    return {.text = text};
}

bool Keyboard::isUnmarkedRepeat(const QKeyEvent &event) const
{
    return event.type() == QEvent::KeyPress && !event.isAutoRepeat() && m_native->isRepeat(event);
}

} // namespace hrd::platform

#include "app/input/MenuKeys.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds firstRepeatAfter{400};
constexpr std::chrono::milliseconds repeatEvery{110};

Qt::Key menuKeyOf(PadButton button)
{
    switch (button) {
    case PadButton::A:
        return Qt::Key_Return;
    case PadButton::B:
    case PadButton::Start:
        return Qt::Key_Escape;
    case PadButton::X:
        return Qt::Key_Backspace;
    case PadButton::DpadUp:
    case PadButton::StickUp:
        return Qt::Key_Up;
    case PadButton::DpadDown:
    case PadButton::StickDown:
        return Qt::Key_Down;
    case PadButton::DpadLeft:
    case PadButton::StickLeft:
        return Qt::Key_Left;
    case PadButton::DpadRight:
    case PadButton::StickRight:
        return Qt::Key_Right;
    default:
        return Qt::Key_unknown;
    }
}

} // namespace

MenuKeys::MenuKeys(QObject &window)
    : m_window(window)
{
    m_repeat.callOnTimeout([this] {
        m_repeat.setInterval(repeatEvery);
        post(QEvent::KeyPress, m_repeating, true);
    });
}

bool MenuKeys::standsForAKey(PadButton button)
{
    return menuKeyOf(button) != Qt::Key_unknown;
}

void MenuKeys::press(PadButton button)
{
    const Qt::Key key = menuKeyOf(button);
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    // A stick that is pushed a little askew should move the focus once.
    if (key == Qt::Key_unknown || (isArrow && m_repeat.isActive()))
        return;
    m_down[button] = key;
    post(QEvent::KeyPress, key, false);
    if (isArrow) {
        m_repeating = key;
        m_repeat.start(firstRepeatAfter);
    }
}

void MenuKeys::release(PadButton button)
{
    const auto down = m_down.extract(button);
    if (!down)
        return;
    post(QEvent::KeyRelease, down.mapped(), false);
    if (down.mapped() == m_repeating)
        stopRepeating();
}

void MenuKeys::stopRepeating()
{
    m_repeat.stop();
}

void MenuKeys::post(QEvent::Type type, Qt::Key key, bool isRepeat)
{
    QCoreApplication::postEvent(&m_window, new QKeyEvent(type, key, Qt::NoModifier, {}, isRepeat));
}

} // namespace hrd::app

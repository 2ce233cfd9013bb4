// The half of PlayerInput that reads the window's and the pads' events.

#include "app/input/PlayerInput.h"

#include <QCoreApplication>
#include <QInputMethodQueryEvent>
#include <QKeyEvent>
#include <QWindow>

#include <algorithm>

namespace hrd::app {

namespace {

/// A smaller mouse movement than this is treated as accidental.
constexpr double deliberateMovePx = 24;

bool isTypingIn(const QWindow &window)
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject *focused = window.focusObject())
        QCoreApplication::sendEvent(focused, &query);
    return query.value(Qt::ImEnabled).toBool();
}

} // namespace

bool PlayerInput::eventFilter(QObject * /*watched*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return onKey(*static_cast<QKeyEvent *>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return onClick(*static_cast<QMouseEvent *>(event));
    case QEvent::Wheel:
        return onWheel(*static_cast<QWheelEvent *>(event));
    case QEvent::MouseMove:
        onPointerMove(*static_cast<QMouseEvent *>(event));
        return false;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        onFocus(event->type() == QEvent::FocusIn);
        return false;
    default:
        return false;
    }
}

bool PlayerInput::onKey(const QKeyEvent &event)
{
    // What MenuKeys and input methods send comes from no physical key.
    const std::optional<int> code = platform::Keyboard::codeOf(event);
    if (!code)
        return false;
    if (m_keyboard.isUnmarkedRepeat(event)) {
        // Menus ignore repeats too, so the window is given a copy that is marked as one.
        QKeyEvent marked(event.type(), event.key(), event.modifiers(), event.nativeScanCode(),
                         event.nativeVirtualKey(), event.nativeModifiers(), event.text(),
                         /*autorep*/ true);
        marked.setTimestamp(event.timestamp());
        QCoreApplication::sendEvent(&m_window, &marked);
        return true;
    }
    const InputButton key{InputDevice::Keyboard, *code};
    if (event.isAutoRepeat())
        return m_consumed.contains(key) || (activeActionOf(key) && !isTypingIn(m_window));

    const InputTime at = timeOf(event);
    if (event.type() == QEvent::KeyRelease)
        return release(key, at);
    if (!m_capturing && isTypingIn(m_window)) {
        m_consumed.erase(key);
        return false;
    }
    return press(key, at);
}

bool PlayerInput::onClick(const QMouseEvent &event)
{
    const InputButton button{InputDevice::Mouse, int(event.button())};
    const InputTime at = timeOf(event);
    // A double click follows the second press; it does not stand in for it.
    if (event.type() == QEvent::MouseButtonDblClick)
        return m_consumed.contains(button);
    if (event.type() == QEvent::MouseButtonRelease)
        return release(button, at);
    if (m_pointerOnButton && !m_capturing && event.button() <= Qt::RightButton) {
        m_consumed.erase(button);
        return false;
    }
    return press(button, at);
}

bool PlayerInput::onWheel(const QWheelEvent &event)
{
    noteDevice(InputDevice::Mouse);
    if (!bats(sharedDevices))
        return false;
    // Touchpads and smooth wheels send a notch in many small parts.
    m_wheelAngle += event.angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        emit wheelTurned(notches, timeOf(event));
    return true;
}

void PlayerInput::onPointerMove(const QMouseEvent &event)
{
    const InputTime at = timeOf(event);
    if (!m_pointerRest)
        m_pointerRest = event.position();
    if ((event.position() - *m_pointerRest).manhattanLength() >= deliberateMovePx)
        noteDevice(InputDevice::Mouse);
    if (bats(sharedDevices) && m_focused) {
        const double across = event.position().x() / std::max(1, m_window.width());
        emit pointerMoved(std::clamp(2 * across - 1, -1.0, 1.0), at);
    }
}

void PlayerInput::onFocus(bool focused)
{
    m_focused = focused;
    if (focused)
        return;
    cancel();
    capture({});
    emit focusLost();
}

void PlayerInput::onPadButton(PadId pad, PadButton button, bool down, InputTime at)
{
    const InputSource source = sourceOf(pad);
    if (m_focused)
        emit padUsed();
    if (!down) {
        release(onPad(button), at, source);
        m_menuKeys.release(button);
        return;
    }
    if (!m_focused)
        return;
    if (source == sharedDevices) {
        if (!m_capturing && m_takesSparePad && m_takesSparePad(pad, button))
            return;
        m_sharedPad = pad;
    }
    const bool mayUseMenus =
        !m_enabled && (source == m_lead || !(m_leadIsAloneInMenus || m_watching));
    if (!press(onPad(button), at, source) && (mayUseMenus || button == PadButton::Start))
        m_menuKeys.press(button);
}

void PlayerInput::onStick(PadId pad, double x, InputTime at)
{
    if (!m_focused)
        return;
    emit padUsed();
    const InputSource source = sourceOf(pad);
    if (!bats(source))
        return;
    if (source == sharedDevices)
        m_sharedPad = pad;
    noteDevice(InputDevice::Pad, source);
    emit stickMoved(x, at);
}

void PlayerInput::onPadPlugged(PadId pad, const QString &name)
{
    ++m_padCount;
    emit padAdded(pad);
    emit padConnected(name);
}

void PlayerInput::onPadUnplugged(PadId pad, const QString &name)
{
    const InputSource source = sourceOf(pad);
    if (padInUse() == pad) {
        cancel();
        emit leadLostPad();
    } else if (source != sharedDevices || m_sharedPad == pad) {
        releasePad(source);
        m_menuKeys.stopRepeating();
    }
    if (m_sharedPad == pad)
        m_sharedPad.reset();
    if (--m_padCount == 0 && m_sharedDevice == InputDevice::Pad)
        m_sharedDevice = InputDevice::Keyboard;
    if (m_padCount == 0 && m_lastDevice == InputDevice::Pad)
        showDevice(InputDevice::Keyboard);
    emit padRemoved(pad);
    emit padDisconnected(name);
}

InputTime PlayerInput::timeOf(const QInputEvent &event)
{
    // Events that the program makes itself have no stamp.
    if (event.timestamp() == 0)
        return m_clock();
    if (const auto age = m_pressTimes.ageOf(event))
        return m_clock() - *age;
    return m_stamps.map(std::uint32_t(event.timestamp()), m_clock());
}

} // namespace hrd::app

#pragma once

#include "app/input/Bindings.h"
#include "app/input/EventTimeMapper.h"
#include "app/input/MenuKeys.h"
#include "app/input/PadPoller.h"
#include "platform/desktop/Keyboard.h"
#include "platform/desktop/PressTimes.h"

#include <QObject>
#include <QPointF>
#include <QVariantMap>

#include <map>
#include <set>

class QInputEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWindow;

namespace hrd::app {

/// Turns a window's keys and mouse, and every pad, into actions that carry the time they happened.
/// Events that it does not consume go on to the window; a pad's d-pad, stick, A, B, X and Start
/// arrive there as arrow, Enter, Esc and Backspace key events. It consumes no key while a text
/// field has the focus, and knows no rule of the game.
///
/// After a slow frame, actions from before it may still be queued. Let the event loop turn once
/// before deciding that there was no swing.
class PlayerInput : public QObject
{
    Q_OBJECT
    /// This player is batting: every action is active.
    Q_PROPERTY(bool enabled READ isEnabled WRITE setEnabled NOTIFY switchesChanged)
    /// Someone else is batting: cheers, calls, tricks and the camera are active.
    Q_PROPERTY(bool watching READ isWatching WRITE setWatching NOTIFY switchesChanged)
    /// While set, left and right clicks go to the window even in an at-bat.
    Q_PROPERTY(bool pointerOnButton MEMBER m_pointerOnButton NOTIFY switchesChanged)
    /// "keyboard", "mouse" or "pad".
    Q_PROPERTY(QString lastDevice READ lastDevice NOTIFY promptsChanged)
    /// For each action's name, what to press on the device last used: `prompts.charge` is "Space".
    Q_PROPERTY(QVariantMap prompts READ prompts NOTIFY promptsChanged)
    /// The name of the action that is waiting for its new button, or empty.
    Q_PROPERTY(QString capturing READ capturing NOTIFY capturingChanged)
    Q_PROPERTY(int padCount READ padCount NOTIFY padCountChanged)

public:
    explicit PlayerInput(QWindow &window, InputClock clock = std::chrono::steady_clock::now);

    [[nodiscard]] bool isEnabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    [[nodiscard]] bool isWatching() const { return m_watching; }
    void setWatching(bool watching);
    [[nodiscard]] QString lastDevice() const;
    [[nodiscard]] QVariantMap prompts() const;
    [[nodiscard]] QString capturing() const;
    [[nodiscard]] int padCount() const { return m_padCount; }
    /// On the clock that the actions are stamped by.
    [[nodiscard]] InputTime now() const { return m_clock(); }

    [[nodiscard]] std::vector<SavedBinding> bindings() const { return m_bindings.saved(); }
    /// An empty list gives the defaults. Returns a sentence for each line that could not be used.
    std::vector<std::string> setBindings(const std::vector<SavedBinding> &saved);
    Q_INVOKABLE void resetBindings();
    /// The next key or pad button becomes the action's. Esc, Start or a click cancels.
    Q_INVOKABLE void capture(const QString &action);
    /// Such as {"A", "←"} for ("left", "keyboard"). Read it again on promptsChanged().
    [[nodiscard]] Q_INVOKABLE QStringList buttonNames(const QString &action,
                                                      const QString &device) const;

    /// `strength` is from 0 to 1. Does nothing unless a pad is the device last used.
    Q_INVOKABLE void rumble(double strength, int milliseconds);

signals:
    /// pressed() comes when the first of an action's buttons goes down, and released() when the
    /// last comes up.
    void pressed(hrd::app::InputAction action, hrd::app::InputTime at);
    void released(hrd::app::InputAction action, hrd::app::InputTime at);
    /// The button for reading the cards, which also works on menus unless they need it themselves.
    void cardsPressed();
    /// Whatever it is bound to, and whether or not it is consumed.
    void anyButtonPressed(hrd::app::InputTime at);
    /// Every held action and the stick end, with no released(): the window lost the focus, a pad
    /// was unplugged, or `enabled` or `watching` changed.
    void cancelled();
    /// From −1 at the window's left edge to 1 at its right.
    void pointerMoved(double x, hrd::app::InputTime at);
    /// Above 0 is away from the player.
    void wheelTurned(int notches, hrd::app::InputTime at);
    /// From −1 to 1, and 0 in the dead zone. Up and down come as AimUp and AimDown.
    void stickMoved(double x, hrd::app::InputTime at);

    void focusLost();
    /// A pad's button or stick was used, which the window system knows nothing of.
    void padUsed();
    void padConnected(const QString &name);
    void padDisconnected(const QString &name);

    /// The player changed them, so they need saving.
    void bindingsChanged();
    void switchesChanged();
    void promptsChanged();
    void capturingChanged();
    void padCountChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Each of these returns whether it consumed the event.
    bool onKey(const QKeyEvent &event);
    bool onClick(const QMouseEvent &event);
    bool onWheel(const QWheelEvent &event);
    bool press(InputButton button, InputTime at);
    bool release(InputButton button, InputTime at);

    void onPointerMove(const QMouseEvent &event);
    void onFocus(bool focused);
    void onPadButton(PadButton button, bool down, InputTime at);
    void onStick(double x, InputTime at);
    void onPadPlugged(const QString &name);
    void onPadUnplugged(const QString &name);

    void cancel();
    void finishCapture(InputButton button);
    void noteDevice(InputDevice device);
    [[nodiscard]] std::optional<InputAction> activeActionOf(InputButton button) const;
    [[nodiscard]] bool isHeld(InputAction action) const;
    [[nodiscard]] InputTime timeOf(const QInputEvent &event);

    QWindow &m_window;
    InputClock m_clock;
    EventTimeMapper m_stamps;
    platform::PressTimes m_pressTimes;
    Bindings m_bindings;
    platform::Keyboard m_keyboard;
    MenuKeys m_menuKeys;

    bool m_enabled = false;
    bool m_watching = false;
    bool m_pointerOnButton = false;
    bool m_focused = true;
    InputDevice m_lastDevice = InputDevice::Keyboard;
    std::optional<InputAction> m_capturing;
    int m_padCount = 0;
    int m_wheelAngle = 0;
    /// Where the pointer lay when the last device changed.
    std::optional<QPointF> m_pointerRest;

    std::map<InputButton, InputAction> m_held;
    /// The window never saw these go down, so it sees neither their repeats nor their release.
    std::set<InputButton> m_consumed;

    PadPoller m_pads;
};

} // namespace hrd::app

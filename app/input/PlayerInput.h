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

#include <functional>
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
/// With several players at the window, one source has the lead. The signals that name no source are
/// for the lead alone, except that anyone may call TIME, change the camera or read the cards.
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
    /// `emotes` opens the picker and `emoteKeys` has a key for each emote; any of those may be
    /// empty.
    Q_PROPERTY(QVariantMap prompts READ prompts NOTIFY promptsChanged)
    /// The name of the action that is waiting for its new button, or empty.
    Q_PROPERTY(QString capturing READ capturing NOTIFY capturingChanged)

public:
    explicit PlayerInput(QWindow &window, InputClock clock = std::chrono::steady_clock::now);

    [[nodiscard]] bool isEnabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    [[nodiscard]] bool isWatching() const { return m_watching; }
    void setWatching(bool watching);
    /// While set, every source that is not batting works a glove: see fielded().
    void setFielding(bool fielding);
    /// A hit is in the air. At other times the lead's swing buttons go on to the window unless they
    /// bat, as its up and down do, so that a pad can still reach the screen's buttons.
    void setBallInTheAir(bool inTheAir) { m_isBallInTheAir = inTheAir; }
    /// Each of these pads is a source of its own. The rest belong to sharedDevices.
    void setOwnedPads(const std::set<PadId> &pads);
    /// With `aloneInMenus`, the other sources' pads can only pause.
    void setLead(InputSource source, bool aloneInMenus = false);
    /// Offers each press of a pad that is not owned. One that `takes` accepts does nothing else.
    void setSparePadHandler(std::function<bool(PadId, PadButton)> takes)
    {
        m_takesSparePad = std::move(takes);
    }
    /// The pad that is the device last used, if one is.
    [[nodiscard]] std::optional<PadId> padInUse() const;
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
    /// An action of a source that is not batting, while `fielding` is set. The left stick counts as
    /// Left and Right. A click is reported and still reaches the window.
    void fielded(int source, hrd::app::InputAction action, bool down, hrd::app::InputTime at);
    /// A button of that source has gone down.
    void sourceUsed(int source);
    /// The button for reading the cards, which also works on menus unless they need it themselves.
    void cardsPressed();
    /// The keys 4 to 9 name the emotes, and R3 opens their picker, unless an action has that
    /// button. Where it has no other use, the key that cheers names the first.
    void emotePressed(int emote);
    void emotesPressed();
    /// Whatever it is bound to, and whether or not it is consumed.
    void anyButtonPressed(hrd::app::InputTime at);
    /// Every held action and the stick end, with no released(): the window lost the focus, the
    /// lead's pad was unplugged, or `enabled` or `watching` changed.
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
    /// These two come just before those.
    void padAdded(int pad);
    void padRemoved(int pad);
    /// It was the pad that the lead was using. This comes before padRemoved().
    void leadLostPad();

    /// The player changed them, so they need saving.
    void bindingsChanged();
    void switchesChanged();
    void promptsChanged();
    void capturingChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Each of these returns whether it consumed the event.
    bool onKey(const QKeyEvent &event);
    bool onClick(const QMouseEvent &event);
    bool onWheel(const QWheelEvent &event);
    bool press(InputButton button, InputTime at, InputSource source = sharedDevices);
    bool release(InputButton button, InputTime at, InputSource source = sharedDevices);

    void onPointerMove(const QMouseEvent &event);
    void onFocus(bool focused);
    void onPadButton(PadId pad, PadButton button, bool down, InputTime at);
    void onStick(PadId pad, double x, InputTime at);
    void onPadPlugged(PadId pad, const QString &name);
    void onPadUnplugged(PadId pad, const QString &name);

    void cancel();
    /// Releases the pad buttons that a source holds.
    void releasePad(InputSource source);
    void offerEmote(InputButton button);
    void finishCapture(InputButton button);
    void noteDevice(InputDevice device, InputSource source = sharedDevices);
    void showDevice(InputDevice device);
    void report(InputSource source, InputAction action, bool down, InputTime at);
    [[nodiscard]] InputSource sourceOf(PadId pad) const;
    [[nodiscard]] bool bats(InputSource source) const { return m_enabled && source == m_lead; }
    [[nodiscard]] bool fields(InputSource source) const;
    [[nodiscard]] std::optional<InputAction>
    activeActionOf(InputButton button, InputSource source = sharedDevices) const;
    [[nodiscard]] bool isHeld(InputAction action, InputSource source) const;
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
    bool m_fielding = false;
    bool m_isBallInTheAir = false;
    InputSource m_lead = sharedDevices;
    bool m_leadIsAloneInMenus = false;
    std::set<PadId> m_ownedPads;
    std::function<bool(PadId, PadButton)> m_takesSparePad;
    bool m_pointerOnButton = false;
    bool m_focused = true;
    InputDevice m_lastDevice = InputDevice::Keyboard;
    /// Of the shared devices, the kind and the pad that were used last.
    InputDevice m_sharedDevice = InputDevice::Keyboard;
    std::optional<PadId> m_sharedPad;
    std::optional<InputAction> m_capturing;
    int m_padCount = 0;
    int m_wheelAngle = 0;
    /// Where the pointer lay when the last device changed.
    std::optional<QPointF> m_pointerRest;

    std::map<std::pair<InputSource, InputButton>, InputAction> m_held;
    /// The window never saw these go down, so it sees neither their repeats nor their release.
    std::set<InputButton> m_consumed;

    PadPoller m_pads;
};

} // namespace hrd::app

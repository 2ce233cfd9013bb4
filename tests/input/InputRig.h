#pragma once

#include "app/input/PlayerInput.h"
#include "tests/Namespace.h"

#include <QInputMethodQueryEvent>
#include <QKeyEvent>
#include <QKeySequence>
#include <QWindow>

#include <linux/input-event-codes.h>

#include <atomic>

namespace hrd::test {

/// Records the keys and clicks that get past the filter.
class RecordingWindow : public QWindow
{
public:
    QStringList seen;
    bool typing = false;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::InputMethodQuery)
            static_cast<QInputMethodQueryEvent *>(event)->setValue(Qt::ImEnabled, typing);
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
            const auto *key = static_cast<QKeyEvent *>(event);
            const char *sign = event->type() == QEvent::KeyRelease ? "-" : "+";
            seen << (key->isAutoRepeat() ? "*" : sign) + QKeySequence(key->key()).toString();
        } else if (event->isPointerEvent() && event->type() != QEvent::MouseMove) {
            seen << "mouse";
        }
        return QWindow::event(event);
    }
};

/// A PlayerInput on a fake clock, in an at-bat. Its signals are recorded in `heard`.
struct InputRig
{
    /// The window system's clock is this far ahead of the fake one.
    static constexpr std::uint32_t stampLeadMs = 5'000'000;

    std::atomic<int> nowMs = 1000;
    std::atomic<int> clockReadings = 0;
    RecordingWindow window;
    PlayerInput input{window, [this] { return readClock(); }};
    QStringList heard;
    /// The time that came with the last thing heard.
    int heardAtMs = 0;

    InputRig()
    {
        window.resize(800, 600);
        input.setEnabled(true);
        const auto noteAction = [this](const QString &sign) {
            return [this, sign](InputAction action, InputTime at) {
                note(sign + QString::fromUtf8(inputActionNames[std::size_t(action)]), at);
            };
        };
        const auto noteValue = [this](const QString &what) {
            return [this, what](double value, InputTime at) {
                note(what + ' ' + QString::number(value + 0.0, 'g', 2), at);
            };
        };
        QObject::connect(&input, &PlayerInput::pressed, noteAction("+"));
        QObject::connect(&input, &PlayerInput::released, noteAction("-"));
        QObject::connect(&input, &PlayerInput::pointerMoved, noteValue("pointer"));
        QObject::connect(&input, &PlayerInput::wheelTurned, noteValue("wheel"));
        QObject::connect(&input, &PlayerInput::stickMoved, noteValue("stick"));
        QObject::connect(&input, &PlayerInput::cancelled, [this] { heard << "cancelled"; });
    }

    InputTime readClock()
    {
        const InputTime now{std::chrono::milliseconds(nowMs.load())};
        ++clockReadings;
        return now;
    }

    void note(const QString &what, InputTime at)
    {
        heard << what;
        heardAtMs = int(at.time_since_epoch() / std::chrono::milliseconds(1));
    }

    [[nodiscard]] QString story() const { return heard.join(", "); }
    [[nodiscard]] QString passedOn() const { return window.seen.join(", "); }

    void send(QInputEvent &event, int lateMs = 0)
    {
        event.setTimestamp(stampLeadMs + std::uint32_t(nowMs - lateMs));
        QCoreApplication::sendEvent(&window, &event);
    }

    /// Every key claims to be Z, since only its place may count.
    void key(QEvent::Type type, int linuxKeyCode, int lateMs = 0, bool isRepeat = false)
    {
        QKeyEvent event(type, Qt::Key_Z, Qt::NoModifier, quint32(onKeyboard(linuxKeyCode).code), 0,
                        0, {}, isRepeat);
        send(event, lateMs);
    }

    void tap(int linuxKeyCode)
    {
        key(QEvent::KeyPress, linuxKeyCode);
        key(QEvent::KeyRelease, linuxKeyCode);
    }

    void repeat(int linuxKeyCode)
    {
        key(QEvent::KeyRelease, linuxKeyCode, 0, true);
        key(QEvent::KeyPress, linuxKeyCode, 0, true);
    }

    void mouse(QEvent::Type type, Qt::MouseButton button, double x = 400)
    {
        QMouseEvent event(type, QPointF(x, 300), QPointF(x, 300), button, button, Qt::NoModifier);
        send(event);
    }

    void focus(QEvent::Type type)
    {
        QFocusEvent event(type);
        QCoreApplication::sendEvent(&window, &event);
    }
};

} // namespace hrd::test

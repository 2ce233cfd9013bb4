#pragma once

#include "platform/desktop/Key.h"

#include <QObject>
#include <QString>

#include <memory>
#include <optional>

class QKeyEvent;

namespace hrd::platform {

/// What a key means in a layout, with no modifier held.
struct KeyLabel
{
    /// Set for a key that types no visible character, where Qt has a name for it.
    Qt::Key function = Qt::Key_unknown;
    /// For Shift, Ctrl and Alt: it is the one on the right.
    bool right = false;
    /// The capital that it types, or else the system's name for it. Empty for an unused code.
    QString text;
    bool operator==(const KeyLabel &) const = default;
};

/// Reports what Qt does not about the keyboard: the layout in use, when that changes, and which
/// presses are only a held key's auto-repeat.
class Keyboard : public QObject
{
    Q_OBJECT

public:
    Keyboard();
    ~Keyboard() override;
    Q_DISABLE_COPY_MOVE(Keyboard)

    /// The key's code, as Key numbers them. Nothing for an event from no physical key.
    [[nodiscard]] static std::optional<int> codeOf(const QKeyEvent &event);
    [[nodiscard]] KeyLabel labelOf(int code) const;
    /// The event is an auto-repeat, though its isAutoRepeat() is false. While a Keyboard exists, a
    /// held key may repeat in this way, and sends no release until it is really let go.
    [[nodiscard]] bool isUnmarkedRepeat(const QKeyEvent &event) const;

signals:
    /// labelOf() has new answers.
    void layoutChanged();

private:
    class Native;
    std::unique_ptr<Native> m_native;
};

} // namespace hrd::platform

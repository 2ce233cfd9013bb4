#pragma once

#include "app/input/PadButton.h"

#include <QEvent>
#include <QTimer>

#include <map>

namespace hrd::app {

/// Lets a pad work menus that only know the keyboard, by posting key events to their window.
class MenuKeys
{
public:
    explicit MenuKeys(QObject &window);

    [[nodiscard]] static bool standsForAKey(PadButton button);

    void press(PadButton button);
    /// Does nothing unless press() made a key go down.
    void release(PadButton button);
    void stopRepeating();

private:
    void post(QEvent::Type type, Qt::Key key, bool isRepeat);

    QObject &m_window;
    std::map<PadButton, Qt::Key> m_down;
    Qt::Key m_repeating = Qt::Key_unknown;
    QTimer m_repeat;
};

} // namespace hrd::app

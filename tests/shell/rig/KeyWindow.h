#pragma once

#include <QGuiApplication>
#include <QQuickWindow>

#include <algorithm>

namespace hrd::test {

/// The overlay's key-colour window, or null if it is not shown.
inline QQuickWindow *keyWindow()
{
    const QString title = QCoreApplication::translate("KeyColourWindow", "Home Run Derby overlay");
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto found = std::ranges::find_if(windows, [&](const QWindow *window) {
        return window->title() == title && window->isVisible();
    });
    return found == windows.end() ? nullptr : qobject_cast<QQuickWindow *>(*found);
}

} // namespace hrd::test

#include "app/desktop/WindowFitter.h"

#include <QCoreApplication>
#include <QScreen>
#include <QWindow>

namespace hrd::app {

namespace {

/// Leaves room for a title bar, whose size is not known until the window is open.
constexpr double shareOfScreen = 0.9;

void fitToScreen(QWindow &window)
{
    const QSize room = window.screen()->availableSize();
    const QSize wanted = window.size().expandedTo(window.minimumSize());
    if (wanted.boundedTo(room) == wanted)
        return;
    const QSize fitted = wanted.scaled(room * shareOfScreen, Qt::KeepAspectRatio);
    window.setMinimumSize(window.minimumSize().boundedTo(fitted));
    window.resize(fitted);
}

} // namespace

WindowFitter::WindowFitter()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool WindowFitter::eventFilter(QObject *watched, QEvent *event)
{
    // The window system's own Show, after a window was minimised, is spontaneous.
    if (event->type() == QEvent::Show && !event->spontaneous() && watched->isWindowType())
        fitToScreen(*static_cast<QWindow *>(watched));
    return false;
}

} // namespace hrd::app

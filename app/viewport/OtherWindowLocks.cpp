#include "app/viewport/OtherWindowLocks.h"

#include "app/viewport/CopyNode.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QQuickWindow>

#include <memory>
#include <optional>

namespace hrd::app {

namespace {

void lockItsRenderThread(QQuickWindow &window)
{
    // Both signals come on the render thread.
    const auto lock = std::make_shared<std::optional<RenderThreadLock>>();
    const auto begin = [lock, &window] {
        if (QOpenGLContext::currentContext() && drawsInSoftware())
            lock->emplace(window);
    };
    QObject::connect(&window, &QQuickWindow::sceneGraphInitialized, &window, begin,
                     Qt::DirectConnection);
    QObject::connect(
        &window, &QQuickWindow::sceneGraphInvalidated, &window, [lock] { lock->reset(); },
        Qt::DirectConnection);
}

} // namespace

OtherWindowLocks::OtherWindowLocks(const QQuickWindow &stageWindow)
    : m_stageWindow(stageWindow)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool OtherWindowLocks::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Show || event->spontaneous() || watched == &m_stageWindow)
        return false;
    if (auto *window = qobject_cast<QQuickWindow *>(watched))
        lockItsRenderThread(*window);
    return false;
}

} // namespace hrd::app

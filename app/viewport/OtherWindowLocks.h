#pragma once

#include <QObject>

class QQuickWindow;

namespace hrd::app {

/// While it exists, each further window that is drawn in software gets a RenderThreadLock. The
/// stage's window gets its own from the Viewport.
class OtherWindowLocks : public QObject
{
public:
    explicit OtherWindowLocks(const QQuickWindow &stageWindow);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const QQuickWindow &m_stageWindow;
};

} // namespace hrd::app

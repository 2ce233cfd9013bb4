#include "net/transport/Worker.h"

namespace hrd {

Worker::Worker(const char *name)
{
    m_context.moveToThread(&m_thread);
    m_thread.setObjectName(name);
    m_thread.start();
}

Worker::~Worker()
{
    post([this] {
        m_timers.clear();
        m_thread.quit();
    });
    m_thread.wait();
}

void Worker::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(&m_context, std::move(work), Qt::QueuedConnection);
}

void Worker::call(std::function<void()> work)
{
    QMetaObject::invokeMethod(&m_context, std::move(work), Qt::BlockingQueuedConnection);
}

void Worker::every(std::chrono::milliseconds interval, std::function<void()> work)
{
    post([this, interval, work = std::move(work)] {
        QTimer &timer = m_timers.emplace_back();
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout(work);
        timer.start(interval);
    });
}

} // namespace hrd

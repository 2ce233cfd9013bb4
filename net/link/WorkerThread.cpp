#include "net/link/WorkerThread.h"

namespace hrd::net {

WorkerThread::WorkerThread(const char *name)
{
    m_context.moveToThread(&m_thread);
    m_thread.setObjectName(name);
    m_thread.start();
}

WorkerThread::~WorkerThread()
{
    post([this] {
        m_timers.clear();
        m_thread.quit();
    });
    m_thread.wait();
}

void WorkerThread::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(&m_context, std::move(work), Qt::QueuedConnection);
}

void WorkerThread::call(std::function<void()> work)
{
    QMetaObject::invokeMethod(&m_context, std::move(work), Qt::BlockingQueuedConnection);
}

void WorkerThread::every(std::chrono::milliseconds interval, std::function<void()> work)
{
    post([this, interval, work = std::move(work)] {
        QTimer &timer = m_timers.emplace_back();
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout(work);
        timer.start(interval);
    });
}

} // namespace hrd::net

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
    post([this] { m_thread.quit(); });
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

} // namespace hrd

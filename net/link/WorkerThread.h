#pragma once

#include <QThread>
#include <QTimer>

#include <functional>
#include <list>

namespace hrd::net {

/// A thread with an event loop, which runs the functions that it is given, in order.
class WorkerThread
{
public:
    explicit WorkerThread(const char *name);
    /// Waits for what has been posted.
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    void post(std::function<void()> work);
    /// The same, and waits until it is done. Not from the thread itself.
    void call(std::function<void()> work);
    /// Runs `work` at this interval, for as long as the thread lives.
    void every(std::chrono::milliseconds interval, std::function<void()> work);

    [[nodiscard]] QThread *thread() { return &m_thread; }
    /// An object that lives on the thread, for connecting signals to.
    [[nodiscard]] QObject &context() { return m_context; }

private:
    QThread m_thread;
    QObject m_context;
    /// Touched only on the thread.
    std::list<QTimer> m_timers;
};

} // namespace hrd::net

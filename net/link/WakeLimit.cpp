#include "net/link/WakeLimit.h"

#include <QAbstractEventDispatcher>

#include <thread>

namespace hrd::net {

void limitWakeRate(std::chrono::milliseconds interval)
{
    using Clock = std::chrono::steady_clock;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     [interval, next = Clock::now()]() mutable {
                         std::this_thread::sleep_until(next);
                         next = Clock::now() + interval;
                     });
}

} // namespace hrd::net

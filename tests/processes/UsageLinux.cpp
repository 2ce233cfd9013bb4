#include "tests/processes/Usage.h"

#include <QFile>

#include <ctime>
#include <unistd.h>

namespace hrd::test {

Usage Usage::of(qint64 process)
{
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(pid_t(process), &clock);
    clock_gettime(clock, &used);

    QFile pages(QString("/proc/%1/statm").arg(process));
    if (!pages.open(QFile::ReadOnly))
        return {};
    return {double(used.tv_sec) + double(used.tv_nsec) / 1e9,
            pages.readAll().split(' ').value(1).toDouble() * getpagesize() / 1000};
}

} // namespace hrd::test

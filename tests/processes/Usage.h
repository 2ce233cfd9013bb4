#pragma once

#include <QtGlobal>

namespace hrd::test {

/// What another process has used so far.
struct Usage
{
    double cpuSeconds = 0;
    double residentKb = 0;

    [[nodiscard]] static Usage of(qint64 process);
};

} // namespace hrd::test

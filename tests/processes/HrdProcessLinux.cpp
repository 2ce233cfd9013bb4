#include "tests/processes/HrdProcess.h"

#include <csignal>

namespace hrd::test {

void HrdProcess::signal(int number) const
{
    if (m_process.processId() > 0)
        ::kill(pid_t(m_process.processId()), number);
}

} // namespace hrd::test

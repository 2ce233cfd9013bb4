#include "tests/processes/GatewayProcess.h"

namespace hrd::test {

GatewayProcess::GatewayProcess(const QStringList &flags, QStringList launcher)
    : m_arguments(QStringList{"gateway", "--port", "0", "--state-dir", m_state.path()} + flags)
    , m_launcher(std::move(launcher))
{
    start();
}

void GatewayProcess::kill()
{
    m_process->kill();
    m_process->exitStatus();
}

void GatewayProcess::start()
{
    m_listening = m_process.emplace(m_arguments, m_launcher).await("listening");
}

} // namespace hrd::test

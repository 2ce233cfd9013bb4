#pragma once

#include "tests/processes/HrdProcess.h"

#include <QTemporaryDir>

#include <optional>

namespace hrd::test {

/// `hrd gateway` on a free port, with a state folder of its own.
class GatewayProcess
{
public:
    explicit GatewayProcess(const QStringList &flags = {}, QStringList launcher = {});

    /// What players paste.
    [[nodiscard]] QString address() const { return m_listening["gateway"].toString(); }
    [[nodiscard]] quint16 port() const { return quint16(m_listening["port"].toInt()); }
    [[nodiscard]] QString metricsUrl() const { return m_listening["metricsUrl"].toString(); }
    [[nodiscard]] QString stateDir() const { return m_state.path(); }
    [[nodiscard]] HrdProcess &process() { return *m_process; }

    /// Ends it with SIGKILL.
    void kill();
    /// Starts it again on the same port and state.
    void start();

private:
    QTemporaryDir m_state;
    QStringList m_arguments;
    QStringList m_launcher;
    std::optional<HrdProcess> m_process;
    QJsonObject m_listening;
};

} // namespace hrd::test

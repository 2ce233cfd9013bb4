#pragma once

#include "app/player/PlayerStore.h"
#include "app/session/Destination.h"

#include <QCoreApplication>
#include <QLockFile>

namespace hrd::app {

/// Stops other windows from opening the run that this one hosts. Release it only after the
/// session's last save.
class RunLock
{
    Q_DECLARE_TR_FUNCTIONS(RunLock)

public:
    explicit RunLock(PlayerStore &store);

    /// Locks the run that the destination would save, and brings its saved state up to date.
    /// Returns the refusal, if another window has the run or has ended it.
    [[nodiscard]] std::optional<QString> claim(Destination &destination);
    /// Locks a co-op run, which has no file until it starts. It does nothing the second time.
    void hold(const RunSetup &run);
    void release();

private:
    std::optional<QString> lock(const RunSetup &run);

    PlayerStore &m_store;
    std::unique_ptr<QLockFile> m_file;
    std::string m_runId;
};

} // namespace hrd::app

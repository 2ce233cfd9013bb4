#include "app/launcher/RunLock.h"

namespace hrd::app {

RunLock::RunLock(PlayerStore &store)
    : m_store(store)
{
}

std::optional<QString> RunLock::claim(Destination &destination)
{
    const Mode mode = destination.options.mode;
    const bool isSolo = rulesetFor(mode).saved && !rulesetFor(mode).multiplayer;
    // A new solo run needs the lock too, since it replaces the saved one.
    if (!destination.saved.run)
        return isSolo ? lock({.mode = mode}) : std::nullopt;
    const RunSetup run = destination.saved.run->setup;
    if (std::optional<QString> refusal = lock(run))
        return refusal;

    // Another window may have played on since this one read the save.
    m_store.reload();
    const std::optional<SavedRun> &saved = isSolo ? m_store.soloRun() : m_store.checkpoint();
    if (!saved || !saved->room.run || saved->room.run->setup.runId != run.runId) {
        release();
        return tr("Another window has finished or replaced this run.");
    }
    destination.saved = saved->room;
    destination.saved.setup.extraInnings = destination.options.setup.extraInnings;
    destination.join.claim = claimOf(*saved);
    return std::nullopt;
}

void RunLock::hold(const RunSetup &run)
{
    if (run.runId != m_runId)
        lock(run);
}

void RunLock::release()
{
    m_file.reset();
    m_runId.clear();
}

std::optional<QString> RunLock::lock(const RunSetup &run)
{
    m_runId = run.runId;
    m_file.reset();
    try {
        m_file = m_store.folder().lockRun(run);
        return std::nullopt;
    } catch (const RunIsOpenElsewhere &error) {
        return QString(error.what());
    } catch (const FileError &) {
        // No save can be overwritten where no lock can be made. The launcher names the cause.
        return std::nullopt;
    }
}

} // namespace hrd::app

#pragma once

#include "app/connection/Connection.h"
#include "app/storage/DataFolder.h"
#include "game/run/Rewards.h"

#include <QThreadPool>

#include <atomic>

namespace hrd::app {

/// Keeps a player's side of a session on disk. It saves the run after every event, on a thread of
/// its own, and pays the profile when the run is over. Spectators and practice store nothing.
///
/// SAVE & QUIT is just ending the session. Leaving a co-op run as a guest removes its checkpoint.
class RunAutosave : public QObject
{
    Q_OBJECT

public:
    /// `invite` is where a guest joined; empty for the player who holds the room.
    RunAutosave(Connection &connection, DataFolder folder, const QString &invite = {});
    /// Waits for the last save.
    ~RunAutosave() override;
    Q_DISABLE_COPY_MOVE(RunAutosave)

    /// ABANDON RUN: removes the save, unpaid, and saves no more.
    void abandon();

signals:
    /// Ahead of the picture, like the log.
    void awarded(const hrd::game::Award &award);
    /// Once for each kind of trouble. `path` is set if DataFolder::setAside() would mend it.
    void failed(const QString &sentence, const QString &path);

private:
    void take(const Update &update);
    void save();
    void pay(const RunOver &over);
    void forget();
    void guarded(const std::function<void()> &work);

    const Connection &m_connection;
    DataFolder m_folder;
    std::string m_invite;
    /// The run whose file this is writing.
    std::optional<RunSetup> m_run;
    std::string m_closedRunId;
    QString m_lastFailure;
    std::atomic<std::uint64_t> m_savesAsked = 0;
    QThreadPool m_writer;
};

/// What a Join needs to have a saved seat back.
[[nodiscard]] SeatClaim claimOf(const SavedRun &saved);

} // namespace hrd::app

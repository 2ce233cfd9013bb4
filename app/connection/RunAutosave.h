#pragma once

#include "app/connection/ClientDriver.h"
#include "app/connection/Payouts.h"
#include "app/connection/RoomFollower.h"

#include <QThreadPool>

#include <atomic>
#include <set>

namespace hrd::app {

/// Saves a player's run after every event, on a thread of its own, and hands it to Payouts when it
/// is over. On that thread it also tells the profile of a daily run's try as the run starts, and of
/// the cards met whenever the phase changes. Spectators and practice store nothing.
///
/// SAVE & QUIT is just ending the connection. Leaving a co-op run as a guest removes its
/// checkpoint.
class RunAutosave : public QObject
{
    Q_OBJECT

public:
    /// `invite` is where a guest joined; empty for the player who hosts the room.
    RunAutosave(ClientDriver &connection, Payouts &payouts, const QString &invite = {});
    /// Waits for the last save.
    ~RunAutosave() override;
    Q_DISABLE_COPY_MOVE(RunAutosave)

    /// The room has moved, or may move elsewhere from now on.
    void setWhereabouts(const Whereabouts &whereabouts);
    /// The window's other seats, which the save then holds too.
    void setCouch(const std::vector<SavedCouchSeat> &couch);
    /// ABANDON RUN: removes the save, unpaid, and saves no more.
    void abandon();

signals:
    /// Once for each kind of trouble. `path` is set if DataFolder::setAside() would mend it.
    void failed(const QString &sentence, const QString &path);

private:
    void take(const Update &update);
    void save();
    void noteInProfile(const RunState &run);
    void writeCardsMet();
    void pay(const RunOver &over);
    void forget();
    void reportingFailure(const std::function<void()> &work);

    const ClientDriver &m_connection;
    Payouts &m_payouts;
    DataFolder m_folder;
    std::string m_invite;
    std::vector<std::string> m_otherInvites;
    std::vector<SavedCouchSeat> m_couch;
    std::set<std::string> m_met;
    /// Those of m_met that the profile has not been told of.
    std::vector<std::string> m_newlyMet;
    Phase m_phase = Phase::Over;
    /// The run whose file this is writing.
    std::optional<RunSetup> m_run;
    std::string m_closedRunId;
    QString m_lastFailure;
    std::atomic<std::uint64_t> m_savesAsked = 0;
    QThreadPool m_writer;
};

[[nodiscard]] Whereabouts whereaboutsOf(const SavedRun &saved);

/// What is to be saved of the client's room; nothing unless it has a seat in a run that is saved.
[[nodiscard]] std::optional<SavedRun> saveOf(const Client &client, const std::string &invite);

} // namespace hrd::app

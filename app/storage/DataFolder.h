#pragma once

#include "app/storage/FileError.h"
#include "app/storage/Settings.h"
#include "game/run/Profile.h"
#include "game/run/RoomState.h"
#include "net/protocol/Messages.h"

#include <QStringList>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>

class QLockFile;

namespace hrd::app {

/// Another seat that was played at the same window.
struct SavedCouchSeat
{
    std::string token;
    /// Its player had a pad of their own.
    bool ownPad = false;
    bool operator==(const SavedCouchSeat &) const = default;
};

/// A solo save, or a checkpoint of a co-op run.
struct SavedRun
{
    RoomState room;
    /// Gives this player their seat back.
    std::string token;
    /// Where a co-op run was being played; empty if this player hosted it.
    std::string invite;
    /// In seconds since 1970, by the system clock at the time. DataFolder sets it.
    qint64 savedAt = 0;
    /// Where that run may be by now, if another player has taken its room over.
    std::vector<std::string> otherInvites;
    std::vector<SavedCouchSeat> couch;

    /// Ignores `savedAt`.
    bool operator==(const SavedRun &other) const
    {
        return room == other.room && token == other.token && invite == other.invite
               && otherInvites == other.otherInvites && couch == other.couch;
    }
};

/// The player whose seat matches the saved token; nobody if none does.
[[nodiscard]] PlayerId seatOf(const SavedRun &saved);
/// What a Join needs to have the saved seat back.
[[nodiscard]] SeatClaim claimOf(const SavedRun &saved);

/// The settings as read from their file, and the problems found there.
struct LoadedSettings
{
    Settings settings;
    /// A message for each invalid value that was replaced by its default.
    QStringList dropped;
};

/// The defaults, but with STREAMER MODE on: the file may have asked for it.
[[nodiscard]] Settings settingsForUnreadableFile();

/// A player's files. Each carries a format version and is replaced in one step.
///
/// Everything here throws FileError. A file that is damaged or from a newer version is neither read
/// nor overwritten: it stays until the player asks for setAside(). A missing file is no error.
class DataFolder
{
public:
    /// An empty path is the platform's data folder.
    explicit DataFolder(const QString &path = {});

    [[nodiscard]] const QString &path() const { return m_path; }

    /// Throws the FileError that saving a run or the profile would throw.
    void checkWritable() const;

    [[nodiscard]] Profile profile() const;
    /// Reads, edits and writes under a lock, so that two windows lose none of each other's changes.
    Profile editProfile(const std::function<void(Profile &)> &edit) const;

    [[nodiscard]] LoadedSettings loadSettings() const;
    [[nodiscard]] Settings settings() const { return loadSettings().settings; }
    Settings editSettings(const std::function<void(Settings &)> &edit) const;

    [[nodiscard]] std::optional<SavedRun> soloRun() const;
    /// The co-op run saved last.
    [[nodiscard]] std::optional<SavedRun> checkpoint() const;
    /// Every readable save whose run is over. It is removed once it has paid.
    [[nodiscard]] std::vector<SavedRun> finishedRuns() const;
    /// Locks a run for the window that hosts it. Throws RunIsOpenElsewhere if another window holds
    /// it.
    [[nodiscard]] std::unique_ptr<QLockFile> lockRun(const RunSetup &run) const;
    /// To run.json or into coop/, by the run's mode.
    void save(const SavedRun &saved) const;
    /// Removes the file that holds this run, if one does.
    void forget(const RunSetup &run) const;

    /// Renames an unreadable file (FileError::path), so that a new one can start. Returns its new
    /// path.
    static QString setAside(const QString &path);

private:
    [[nodiscard]] QString fileOf(const RunSetup &run) const;

    QString m_path;
};

/// As `hrd profile` prints it.
[[nodiscard]] nlohmann::json namedProfile(const Profile &profile);

} // namespace hrd::app

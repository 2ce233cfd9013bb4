#pragma once

#include "app/storage/FileError.h"
#include "app/storage/Settings.h"
#include "game/run/Profile.h"
#include "game/run/RoomState.h"

#include <QCborMap>

#include <functional>

namespace hrd::app {

/// A solo save, or a checkpoint of a co-op run.
struct SavedRun
{
    RoomState room;
    /// Gives this player their seat back.
    std::string token;
    /// Where a co-op run was being played; empty if this player held it.
    std::string invite;
    bool operator==(const SavedRun &) const = default;
};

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

    [[nodiscard]] Profile profile() const;
    /// Reads, edits and writes under a lock, so that two windows lose none of each other's changes.
    Profile editProfile(const std::function<void(Profile &)> &edit) const;

    [[nodiscard]] Settings settings() const;
    Settings editSettings(const std::function<void(Settings &)> &edit) const;

    [[nodiscard]] std::optional<SavedRun> soloRun() const;
    /// The co-op run saved last.
    [[nodiscard]] std::optional<SavedRun> checkpoint() const;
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
[[nodiscard]] QCborMap namedForm(const Profile &profile);

} // namespace hrd::app

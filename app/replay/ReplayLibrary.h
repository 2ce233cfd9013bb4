#pragma once

#include <QString>
#include <QStringList>
#include <string>

namespace hrd::app {

/// The replays folder of a player's data. Whether a replay is starred is part of its file name, so
/// a star survives copying, and two windows cannot overwrite each other's stars.
class ReplayLibrary
{
public:
    /// The limit on the total size of the unstarred replays.
    static constexpr qint64 budgetBytes = 50'000'000;

    explicit ReplayLibrary(const QString &dataFolder, qint64 budget = budgetBytes);

    /// The newest first.
    [[nodiscard]] QStringList files() const;
    /// The newest replay of that run, or empty if there is none. It reads the files, so do not call
    /// it for every row of a list. Extra innings have an id and a replay of their own.
    [[nodiscard]] QString fileOfRun(const std::string &runId) const;
    /// Deletes the oldest replays that are over the budget, and creates an empty file for a new
    /// one. Returns its path. Throws FileError.
    [[nodiscard]] QString claimNewFile() const;

    [[nodiscard]] static bool isStarred(const QString &path);
    /// Returns the file's new path. Throws FileError.
    static QString setStarred(const QString &path, bool starred);

private:
    QString m_path;
    qint64 m_budget;
};

} // namespace hrd::app

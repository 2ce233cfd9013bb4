#pragma once

#include <QString>
#include <QStringList>

namespace hrd::app {

/// The replays folder of a player's data. A star is part of a file's name, so that it survives
/// copying, and two windows cannot lose each other's.
class ReplayLibrary
{
public:
    /// What the replays without a star may add up to.
    static constexpr qint64 budgetBytes = 50'000'000;

    explicit ReplayLibrary(const QString &dataFolder, qint64 budget = budgetBytes);

    /// The newest first.
    [[nodiscard]] QStringList files() const;
    /// Deletes the oldest replays that are over the budget, and creates an empty file for a new
    /// one. Returns its path. Throws FileError.
    [[nodiscard]] QString makeRoom() const;

    [[nodiscard]] static bool isStarred(const QString &path);
    /// Returns the file's new path. Throws FileError.
    static QString setStarred(const QString &path, bool starred);

private:
    QString m_path;
    qint64 m_budget;
};

} // namespace hrd::app

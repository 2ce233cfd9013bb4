#include "app/replay/ReplayLibrary.h"

#include "app/replay/Replay.h"
#include "app/storage/FileWriting.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hrd::app {

namespace {

constexpr QLatin1String plainEnding(".hrdreplay");
constexpr QLatin1String starredEnding(".starred.hrdreplay");

bool holdsRun(const QString &path, const std::string &runId)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly) || file.size() > maxReplayBytes)
        return false;
    // The id is stored as plain text, so most files need no parsing.
    const QByteArray bytes = file.readAll();
    if (!bytes.contains(QByteArray::fromStdString(runId)))
        return false;
    try {
        const Replay replay = parseReplay(bytes, path, Depth::Summary);
        return replay.last.run && replay.last.run->setup.runId == runId;
    } catch (const FileError &) {
        return false;
    }
}

} // namespace

ReplayLibrary::ReplayLibrary(const QString &dataFolder, qint64 budget)
    : m_path(dataFolder + "/replays")
    , m_budget(budget)
{
}

QStringList ReplayLibrary::files() const
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(m_path).entryInfoList({'*' + plainEnding}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString ReplayLibrary::fileOfRun(const std::string &runId) const
{
    for (const QString &path : files()) {
        if (!runId.empty() && holdsRun(path, runId))
            return path;
    }
    return {};
}

QString ReplayLibrary::claimNewFile() const
{
    qint64 total = 0;
    for (const QString &path : files()) {
        if (!isStarred(path) && (total += QFileInfo(path).size()) > m_budget)
            QFile::remove(path);
    }

    makeFolder(m_path);
    const QString stem = m_path + QDateTime::currentDateTime().toString("/yyyy-MM-dd-HHmmss");
    // Two windows that share the folder see the same run start in the same second.
    for (int count = 1;; ++count) {
        QFile file(stem + (count > 1 ? '-' + QString::number(count) : QString()) + plainEnding);
        if (file.open(QFile::NewOnly) || !file.exists())
            return file.fileName();
    }
}

bool ReplayLibrary::isStarred(const QString &path)
{
    return path.endsWith(starredEnding);
}

QString ReplayLibrary::setStarred(const QString &path, bool starred)
{
    if (isStarred(path) == starred)
        return path;
    QFile file(path);
    if (!file.rename(path.chopped((starred ? plainEnding : starredEnding).size())
                     + (starred ? starredEnding : plainEnding)))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be renamed (%2)")
                            .arg(path, file.errorString()));
    return file.fileName();
}

} // namespace hrd::app

#include "app/replay/Shelf.h"

#include "app/storage/FileError.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hrd {

namespace {

constexpr QLatin1String plainEnding(".hrdreplay");
constexpr QLatin1String starredEnding(".starred.hrdreplay");

} // namespace

Shelf::Shelf(const QString &dataFolder, qint64 budget)
    : m_path(dataFolder + "/replays")
    , m_budget(budget)
{
}

QStringList Shelf::files() const
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(m_path).entryInfoList({'*' + plainEnding}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString Shelf::makeRoom() const
{
    qint64 total = 0;
    for (const QString &path : files()) {
        if (!isStarred(path) && (total += QFileInfo(path).size()) > m_budget)
            QFile::remove(path);
    }

    QDir().mkpath(m_path);
    const QString stem = m_path + QDateTime::currentDateTime().toString("/yyyy-MM-dd-HHmmss");
    // Two windows that share the folder see the same run start in the same second.
    for (int count = 1;; ++count) {
        QFile file(stem + (count > 1 ? '-' + QString::number(count) : QString()) + plainEnding);
        if (file.open(QFile::NewOnly) || !file.exists())
            return file.fileName();
    }
}

bool Shelf::isStarred(const QString &path)
{
    return path.endsWith(starredEnding);
}

QString Shelf::setStarred(const QString &path, bool starred)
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

} // namespace hrd

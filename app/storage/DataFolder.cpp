#include "app/storage/DataFolder.h"

#include "app/storage/JsonFile.h"
#include "app/storage/SaveLayouts.h"
#include "net/codec/Cbor.h"
#include "net/codec/Codec.h"
#include "net/codec/Digest.h"
#include "net/codec/Encoding.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace hrd::app {

namespace {

/// Raise it when a file gains anything, so that an older build keeps its hands off the file.
constexpr qint64 formatVersion = 1;
constexpr QLatin1String versionKey("formatVersion");
constexpr std::chrono::seconds lockPatience{5};
constexpr qsizetype keptCheckpoints = 4;

[[noreturn]] void throwDamaged(const QString &path, const QString &detail)
{
    throw FileError(
        QCoreApplication::translate("Files", "%1. The file is damaged, and has been left as it is.")
            .arg(detail),
        path);
}

[[noreturn]] void throwUnsaved(const QString &path, const QString &cause)
{
    throw FileError(
        QCoreApplication::translate("Files", "%1: cannot be saved (%2)").arg(path, cause));
}

/// `read(object, reader)` takes the file's fields. Nothing, if there is no file.
template <typename T>
std::optional<T> readVersioned(const QString &path, auto read)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    QCborMap object;
    try {
        object = readJsonFile(path).toMap();
    } catch (const FileError &error) {
        // A file that this user may not open is not damaged, and must not be set aside.
        if (!QFileInfo(path).isReadable())
            throw;
        throwDamaged(path, error.what());
    }
    const qint64 version = integerOr(object.take(versionKey), 0);
    if (version > formatVersion)
        throw FileError(
            QCoreApplication::translate(
                "Files", "%1 was saved by a newer version of the game, and has been left as it is.")
                .arg(path),
            path);
    if (version < 1)
        throwDamaged(path,
                     QCoreApplication::translate("Files", "%1: it has no formatVersion").arg(path));

    Reader reader;
    T value = read(object, reader);
    if (!reader.problems().isEmpty())
        throwDamaged(path, path + ": " + reader.problems().first());
    return value;
}

void writeVersioned(const QString &path, QCborMap object)
{
    object.insert(versionKey, formatVersion);
    writeJsonFile(path, object);
}

template <typename T>
T readOrDefault(const QString &path)
{
    return readVersioned<T>(path,
                            [](const QCborMap &object, Reader &reader) {
                                T value;
                                readInto(value, object, Form::Named, reader);
                                return value;
                            })
        .value_or(T());
}

template <typename T>
T editUnderLock(const QString &path, const std::function<void(T &)> &edit)
{
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    // A process killed while it makes the lock leaves one with no owner's name, which only its age
    // shows to be stale. A live holder's is never taken, however old: the system locks it too.
    lock.setStaleLockTime(std::chrono::seconds(1));
    if (!lock.tryLock(lockPatience)) {
        const bool busy = lock.error() == QLockFile::LockFailedError;
        throwUnsaved(path, busy
                               ? QCoreApplication::translate("Files", "another program is using it")
                               : QCoreApplication::translate(
                                     "Files", "its folder is read-only or its disk is full"));
    }
    const T before = readOrDefault<T>(path);
    T after = before;
    edit(after);
    if (after == before)
        return after;
    // What could not be read back would lock the player out of their own file.
    const QCborMap object = written(after, Form::Named).toMap();
    Reader reader;
    readInto(after, object, Form::Named, reader);
    if (!reader.problems().isEmpty())
        throwUnsaved(path, reader.problems().first());
    writeVersioned(path, object);
    return after;
}

std::optional<SavedRun> readRun(const QString &path)
{
    return readVersioned<SavedRun>(path, [](const QCborMap &object, Reader &reader) {
        SavedRun saved{readRoom(object[QLatin1String("room")], reader),
                       object[QLatin1String("token")].toString().toStdString(),
                       object[QLatin1String("invite")].toString().toStdString()};
        if (!saved.room.run
            || std::ranges::count(saved.room.roster.players, digest(saved.token), &Seat::tokenHash)
                   == 0)
            reader.complain(QCoreApplication::translate(
                "Files", "it holds no run with a seat for this player"));
        return saved;
    });
}

QFileInfoList checkpointsIn(const QString &folder)
{
    return QDir(folder + "/coop").entryInfoList({"*.json"}, QDir::Files, QDir::Time);
}

/// Spares `latest` whatever the files' dates say, since the clock may have been put back.
void pruneCheckpoints(const QString &folder, const QString &latest)
{
    QFileInfoList others = checkpointsIn(folder);
    others.removeOne(QFileInfo(latest));
    for (const QFileInfo &old : others.mid(keptCheckpoints - 1)) {
        try {
            if (readRun(old.filePath()))
                QFile::remove(old.filePath());
        } catch (const FileError &) {
            continue;
        }
    }
}

} // namespace

DataFolder::DataFolder(const QString &path)
    : m_path(path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                  + "/homerun-derby"
                            : QDir(path).absolutePath())
{
}

Profile DataFolder::profile() const
{
    return readOrDefault<Profile>(m_path + "/profile.json");
}

Profile DataFolder::editProfile(const std::function<void(Profile &)> &edit) const
{
    return editUnderLock(m_path + "/profile.json", edit);
}

Settings DataFolder::settings() const
{
    return readOrDefault<Settings>(m_path + "/settings.json");
}

Settings DataFolder::editSettings(const std::function<void(Settings &)> &edit) const
{
    return editUnderLock(m_path + "/settings.json", edit);
}

std::optional<SavedRun> DataFolder::soloRun() const
{
    return readRun(fileOf({.mode = Mode::Solo}));
}

std::optional<SavedRun> DataFolder::checkpoint() const
{
    const QFileInfoList files = checkpointsIn(m_path);
    return files.isEmpty() ? std::nullopt : readRun(files.first().filePath());
}

void DataFolder::save(const SavedRun &saved) const
{
    if (!saved.room.run)
        return;
    const QString path = fileOf(saved.room.run->setup);
    // Throws if what is there must be kept.
    const bool isNew = !readRun(path);
    writeVersioned(path, {{"room", net::namedForm(saved.room)},
                          {"token", QString::fromStdString(saved.token)},
                          {"invite", QString::fromStdString(saved.invite)}});
    if (isNew && saved.room.run->setup.mode == Mode::Coop)
        pruneCheckpoints(m_path, path);
}

void DataFolder::forget(const RunSetup &run) const
{
    const QString path = fileOf(run);
    const std::optional<SavedRun> saved = readRun(path);
    if (saved && saved->room.run && saved->room.run->setup.runId == run.runId
        && !QFile::remove(path))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be removed").arg(path));
}

QString DataFolder::setAside(const QString &path)
{
    QString kept = path + ".kept";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = path + ".kept" + QString::number(number);
    if (!QFile::rename(path, kept))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be renamed").arg(path));
    return kept;
}

QString DataFolder::fileOf(const RunSetup &run) const
{
    // A server chooses the run's id, so it never becomes a file name as it is.
    return m_path
           + (run.mode == Mode::Coop
                  ? "/coop/" + QString::fromStdString(digest(run.runId)) + ".json"
                  : "/run.json");
}

QCborMap namedForm(const Profile &profile)
{
    QCborMap object = written(profile, Form::Named).toMap();
    qint64 xp = 0;
    for (const BatterXp &batter : profile.batters)
        xp += batter.xp;
    object.insert(QLatin1String("xp"), xp);
    return object;
}

} // namespace hrd::app

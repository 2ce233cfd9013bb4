#include "app/storage/VersionedFile.h"

#include "app/storage/FileWriting.h"
#include "net/codec/Reader.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLockFile>

namespace hrd::app {

namespace {

constexpr const char *versionKey = "formatVersion";

FileError damagedFile(const QString &path, const QString &sentence)
{
    return FileError(
        QCoreApplication::translate("Files", "%1. The file is damaged, and has been left as it is.")
            .arg(sentence),
        path);
}

} // namespace

void throwDamaged(const QString &path, const std::string &cause)
{
    throw damagedFile(path, path + ": " + QString::fromStdString(cause));
}

std::optional<Json> readVersioned(const QString &path, int newestVersion)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    std::optional<Json> object(std::in_place);
    try {
        *object = readJsonFile(path).value;
    } catch (const FileError &error) {
        // A file that this user may not open, or that another program holds, is not damaged, and
        // must not be set aside.
        if (const QFileInfo info(path);
            !info.isReadable() || (info.isFile() && !QFile(path).open(QFile::ReadOnly)))
            throw;
        throw damagedFile(path, error.what());
    }

    if (!object->contains(versionKey))
        throwDamaged(path, "it has no formatVersion");
    Reader reader;
    const Reader::Step step(reader, versionKey);
    const std::int64_t version = reader.wholeNumber(takeMember(*object, versionKey), 1, 1e15);
    if (!reader.problems().empty())
        throwDamaged(path, reader.problems().front());
    if (version > newestVersion)
        throw FileError(
            QCoreApplication::translate(
                "Files", "%1 was saved by a newer version of the game, and has been left as it is.")
                .arg(path),
            path);
    return object;
}

void writeVersioned(const QString &path, Json object, int version)
{
    object[versionKey] = version;
    const std::string text = toJsonText(std::move(object), 4) + '\n';
    if (std::ssize(text) > maxJsonFileBytes)
        throwNotSaved(path,
                      QCoreApplication::translate("Files", "it would be too large to read again"));
    replaceFile(path, text);
}

std::unique_ptr<QLockFile> lockFile(const QString &path, std::chrono::milliseconds wait)
{
    makeFolder(QFileInfo(path).path());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A process killed while creating the lock leaves a file that names no owner, so only its age
    // shows that it is stale. A live process's lock is never taken over, however old, because the
    // operating system locks the file too.
    lock->setStaleLockTime(std::chrono::seconds(1));
    if (lock->tryLock(wait))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return nullptr;
    // The lock does not say why it could not be made.
    checkCanWrite(path);
    throwNotSaved(path, QCoreApplication::translate("Files", "its lock cannot be made"));
}

} // namespace hrd::app

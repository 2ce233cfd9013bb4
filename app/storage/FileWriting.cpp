#include "app/storage/FileWriting.h"

#include "app/storage/BusyFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <filesystem>
#include <optional>

namespace hrd::app {

namespace {

/// About as much as a saved run.
constexpr qsizetype probeBytes = 32 * 1024L;

/// Fills the temporary file behind `file`. Nothing replaces the real one until commit().
void writeDraft(QSaveFile &file, QByteArrayView bytes)
{
    makeFolder(QFileInfo(file.fileName()).path());
    if (!file.open(QFile::WriteOnly | QFile::Unbuffered) || !writeAll(file, bytes))
        throwNotSaved(file.fileName(), file.errorString());
}

} // namespace

void throwNotSaved(const QString &path, const QString &cause)
{
    throw FileError(
        QCoreApplication::translate("Files", "%1: cannot be saved (%2)").arg(path, cause));
}

void makeFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemPath(), error);
    if (error)
        throwNotSaved(path, QString::fromStdString(error.message()));
}

bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    // A write that is cut short sets no error. The next one does.
    while (!bytes.isEmpty()) {
        const qint64 count = file.write(bytes.data(), bytes.size());
        if (count <= 0)
            return false;
        bytes = bytes.sliced(count);
    }
    return true;
}

void replaceFile(const QString &path, QByteArrayView bytes)
{
    std::optional<QString> failure;
    retryWhileBusy([&] {
        QSaveFile file(path);
        writeDraft(file, bytes);
        failure = file.commit() ? std::nullopt : std::optional(file.errorString());
        return file.error() != QFile::RenameError;
    });
    if (failure)
        throwNotSaved(path, *failure);
}

void checkCanWrite(const QString &path)
{
    QSaveFile file(path);
    writeDraft(file, QByteArray(probeBytes, ' '));
}

} // namespace hrd::app

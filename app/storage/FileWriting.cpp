#include "app/storage/FileWriting.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <filesystem>
#include <thread>

namespace hrd::app {

namespace {

/// About as much as a saved run.
constexpr qsizetype probeBytes = 32 * 1024L;
/// They take about half a second in all.
constexpr int replacingAttempts = 32;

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
    // Windows cannot replace a file while a reader, such as a virus scanner, has it open.
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        writeDraft(file, bytes);
        if (file.commit())
            return;
        if (file.error() != QFile::RenameError || attempt == replacingAttempts)
            throwNotSaved(path, file.errorString());
        std::this_thread::sleep_for(std::chrono::milliseconds(attempt));
    }
}

void checkCanWrite(const QString &path)
{
    QSaveFile file(path);
    writeDraft(file, QByteArray(probeBytes, ' '));
}

} // namespace hrd::app

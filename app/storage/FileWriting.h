#pragma once

#include "app/storage/FileError.h"

class QFileDevice;

// Writing that names the true cause when it fails. Qt alone says "Unknown error" for a full disk,
// and "No such file or directory" for a folder that could not be made.

namespace hrd::app {

/// Creates the folder and any missing parents. Throws FileError.
void makeFolder(const QString &path);

/// False if not all was written; errorString() then has the cause. Open `file` Unbuffered.
[[nodiscard]] bool writeAll(QFileDevice &file, QByteArrayView bytes);

/// Replaces the file atomically, even if the process dies midway. Throws FileError.
void replaceFile(const QString &path, QByteArrayView bytes);

/// Throws the FileError that writing some kilobytes to `path` would meet. It changes no file.
void checkCanWrite(const QString &path);

[[noreturn]] void throwNotSaved(const QString &path, const QString &cause);

} // namespace hrd::app

#pragma once

#include "app/storage/JsonFile.h"

#include <memory>

class QLockFile;

// The files of a data folder: JSON objects that carry a `formatVersion`. All of this throws
// FileError.

namespace hrd::app {

/// The object without its version. Nothing if there is no file.
[[nodiscard]] std::optional<Json> readVersioned(const QString &path, int newestVersion);
void writeVersioned(const QString &path, Json object, int version);

/// With the path in the error, so that the player can be offered to set the file aside.
[[noreturn]] void throwDamaged(const QString &path, const std::string &cause);

/// Locks `path` against other processes. Null if one still holds it after `wait`.
[[nodiscard]] std::unique_ptr<QLockFile> lockFile(const QString &path,
                                                  std::chrono::milliseconds wait);

} // namespace hrd::app

#pragma once

#include "app/Namespace.h"
#include "app/storage/FileError.h"
#include "net/codec/Json.h"

#include <QStringList>

namespace hrd::app {

/// The size limit of each content file, and of each file in a data folder.
inline constexpr qint64 maxJsonFileBytes = 16L << 20U;

/// A parsed JSON file, and its warnings.
struct JsonFile
{
    Json value;
    /// Mistakes that leave the meaning clear, each as "file: place: cause".
    QStringList warnings;
};

/// Throws FileError, with the line, the column and the cause of a syntax error.
[[nodiscard]] JsonFile readJsonFile(const QString &path);

} // namespace hrd::app

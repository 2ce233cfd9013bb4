#pragma once

#include <QCborValue>
#include <QString>

namespace hrd::app {

/// Throws FileError, with the line of a syntax error.
[[nodiscard]] QCborValue readJsonFile(const QString &path);

/// The file is either as it was or wholly new, whenever the process dies. Throws FileError.
void writeJsonFile(const QString &path, const QCborMap &object);

} // namespace hrd::app

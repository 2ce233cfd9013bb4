#pragma once

#include <QString>

#include <stdexcept>

namespace hrd {

/// A file could not be read or written. The text is for a person, and names the file and the cause.
class FileError : public std::runtime_error
{
public:
    explicit FileError(const QString &sentence)
        : std::runtime_error(sentence.toStdString())
    {
    }
};

} // namespace hrd

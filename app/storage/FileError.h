#pragma once

#include <QString>

#include <stdexcept>

namespace hrd::app {

/// A file could not be read or written. The text is for a person, and names the file and the cause.
class FileError : public std::runtime_error
{
public:
    explicit FileError(const QString &sentence, QString unreadablePath = {})
        : std::runtime_error(sentence.toStdString())
        , m_path(std::move(unreadablePath))
    {
    }

    /// The player's file that is damaged or too new; empty for any other trouble.
    [[nodiscard]] const QString &path() const { return m_path; }

private:
    QString m_path;
};

/// Another process holds the lock on a saved run.
class RunIsOpenElsewhere : public FileError
{
public:
    using FileError::FileError;
};

} // namespace hrd::app

#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace hrd::test {

/// A pipe of one page that is read only when the test says so. It stands for a pager, a paused
/// terminal or a script that has stopped reading.
class NamedPipe
{
public:
    NamedPipe();
    ~NamedPipe();
    Q_DISABLE_COPY_MOVE(NamedPipe)

    /// A launcher for HrdProcess that sends this descriptor into the pipe.
    [[nodiscard]] QStringList capturing(int descriptor) const;

    /// Throws if none comes in time.
    QByteArray awaitLine();
    /// Leaves no room for another byte.
    void fill() const;
    /// Empties it.
    void discard() const;
    void close();

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("pipe");
    int m_descriptor = -1;
};

} // namespace hrd::test

#pragma once

#include "tests/processes/HrdProcess.h"

#include <QImage>
#include <QTemporaryDir>

namespace hrd::test {

/// A real homerun-derby process with a data folder of its own. Keys reach it through the X server,
/// and its picture is read back from there.
class RealWindow
{
public:
    /// Windows with different `place`s lie side by side. `dataDir` stands in for its own folder.
    RealWindow(const QStringList &arguments, int place, const QString &dataDir = {});

    [[nodiscard]] HrdProcess &process() { return m_process; }
    [[nodiscard]] QString dataDir() const { return m_dataDir; }

    /// Gives it the focus, then runs xdotool commands such as {"key", "Return"}.
    void keys(const QStringList &commands) const;
    /// Waits for the gold button at the bottom right, and presses Enter until `done`.
    [[nodiscard]] bool pressMainButton(const std::function<bool()> &done) const;
    [[nodiscard]] bool waitForMainButton() const;
    [[nodiscard]] QImage picture() const;

private:
    QTemporaryDir m_ownData;
    QString m_dataDir;
    HrdProcess m_process;
    QString m_id;
};

} // namespace hrd::test

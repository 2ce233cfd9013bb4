#include "tests/endtoend-window/RealWindow.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QTest>

#include <stdexcept>

namespace hrd::test {

namespace {

constexpr int windowWidth = 640;
constexpr QPoint inMainButton(615, 334);
constexpr QRgb mainButtonGold = 0xFFFFC53D;
constexpr int pressPatienceMs = 4000;

QString xdotool(const QStringList &arguments)
{
    QProcess tool;
    tool.start("xdotool", arguments);
    if (!tool.waitForFinished(HrdProcess::timeoutMs) || tool.exitCode() != 0)
        throw std::runtime_error(
            ("xdotool " + arguments.join(' ') + " failed: " + tool.readAllStandardError())
                .toStdString());
    return tool.readLine().trimmed();
}

/// A search ends with an X error if any window goes while it looks, and Qt makes short-lived ones
/// as it starts.
QString windowOf(qint64 process)
{
    for (int tries = 1;; ++tries) {
        try {
            return xdotool(
                {"search", "--sync", "--onlyvisible", "--pid", QString::number(process)});
        } catch (const std::runtime_error &error) {
            if (tries == 5 || !QString(error.what()).contains("X Error"))
                throw;
        }
    }
}

} // namespace

RealWindow::RealWindow(const QStringList &arguments, int place, const QString &dataDir)
    : m_dataDir(dataDir.isEmpty() ? m_ownData.path() : dataDir)
    , m_process(arguments
                    + QStringList{"--data-dir", m_dataDir, "--size", "640x360", "--quality", "low"},
                {}, "homerun-derby")
    , m_id(windowOf(m_process.id()))
{
    xdotool({"windowmove", m_id, QString::number(place * windowWidth), "0"});
}

void RealWindow::keys(const QStringList &commands) const
{
    xdotool(QStringList{"windowfocus", "--sync", m_id} + commands);
}

bool RealWindow::pressMainButton(const std::function<bool()> &done) const
{
    // The last screen's button may still be up, and pressing that one again does nothing.
    for (int tries = 0; tries < 5 && waitForMainButton(); ++tries) {
        keys({"key", "Return"});
        if (QTest::qWaitFor(done, pressPatienceMs))
            return true;
    }
    return false;
}

bool RealWindow::waitForMainButton() const
{
    return QTest::qWaitFor([this] { return picture().pixel(inMainButton) == mainButtonGold; },
                           HrdProcess::timeoutMs);
}

QImage RealWindow::picture() const
{
    // Each look costs the X server time that the windows need.
    QTest::qWait(100);
    return QGuiApplication::primaryScreen()->grabWindow(m_id.toULong()).toImage();
}

} // namespace hrd::test

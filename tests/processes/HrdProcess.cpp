#include "tests/processes/HrdProcess.h"

#include <QJsonDocument>
#include <QTest>

#include <stdexcept>

namespace hrd::test {

HrdProcess::HrdProcess(const QStringList &arguments, const QStringList &launcher,
                       const QString &program)
{
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, [this] {
        while (m_process.canReadLine())
            m_lines.append(QJsonDocument::fromJson(m_process.readLine()).object());
    });
    QObject::connect(&m_process, &QProcess::readyReadStandardError,
                     [this] { m_errors += m_process.readAllStandardError(); });
    const QStringList command =
        launcher + QStringList(HRD_BIN_DIR "/" + program) + arguments + QStringList("--json");
    m_process.start(command.first(), command.mid(1));
    m_process.waitForStarted();
}

HrdProcess::~HrdProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

void HrdProcess::feed(const QByteArray &input)
{
    m_process.write(input);
    m_process.closeWriteChannel();
}

void HrdProcess::waitUntil(const std::function<bool()> &condition, const QString &what) const
{
    const auto isSettled = [&] { return condition() || m_process.state() == QProcess::NotRunning; };
    if (QTest::qWaitFor(isSettled, timeoutMs) && condition())
        return;
    const QString state = isRunning() ? QString("still runs")
                          : m_process.exitStatus() == QProcess::CrashExit
                              ? QString("crashed")
                              : QString("exited with status %1").arg(m_process.exitCode());
    throw std::runtime_error(QString("No %1 from a process that %2: %3\n%4")
                                 .arg(what, state, m_process.arguments().join(' '), errors())
                                 .toStdString());
}

QJsonObject HrdProcess::await(const QString &event,
                              const std::function<bool(const QJsonObject &)> &matches)
{
    const auto find = [&] {
        return std::ranges::find_if(std::as_const(m_lines), [&](const QJsonObject &line) {
            return line["event"] == event && (!matches || matches(line));
        });
    };
    waitUntil([&] { return find() != m_lines.cend(); }, event);
    return *find();
}

int HrdProcess::exitStatus()
{
    waitUntil([this] { return m_process.state() == QProcess::NotRunning; }, "exit");
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

QList<QJsonObject> HrdProcess::lines(const QString &event) const
{
    QList<QJsonObject> found = m_lines;
    found.removeIf(
        [&](const QJsonObject &line) { return !event.isEmpty() && line["event"] != event; });
    return found;
}

} // namespace hrd::test

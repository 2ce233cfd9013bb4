#pragma once

#include "tests/Namespace.h"

#include <QJsonObject>
#include <QProcess>

#include <functional>

namespace hrd::test {

/// A real `hrd --json` process, which is killed if it outlives this.
class HrdProcess
{
public:
    static constexpr int timeoutMs = 60'000;

    /// `launcher` goes in front, such as `ip netns exec NAME`.
    explicit HrdProcess(const QStringList &arguments, const QStringList &launcher = {},
                        const QString &program = "hrd");
    ~HrdProcess();
    Q_DISABLE_COPY_MOVE(HrdProcess)

    void feed(const QByteArray &input);
    void kill() { m_process.kill(); }
    /// On Linux only.
    void signal(int number) const;
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    [[nodiscard]] qint64 id() const { return m_process.processId(); }

    /// Both throw if it has not happened in time.
    QJsonObject await(const QString &event,
                      const std::function<bool(const QJsonObject &)> &matches = {});
    int exitStatus();

    [[nodiscard]] QString invite() { return await("listening")["invite"].toString(); }
    [[nodiscard]] QString watchInvite() { return await("listening")["watchInvite"].toString(); }
    /// What it has printed so far; all lines, or those of one event.
    [[nodiscard]] QList<QJsonObject> lines(const QString &event = {}) const;
    [[nodiscard]] QString errors() const { return QString::fromUtf8(m_errors); }

private:
    void waitUntil(const std::function<bool()> &condition, const QString &what) const;

    QList<QJsonObject> m_lines;
    QByteArray m_errors;
    QProcess m_process;
};

} // namespace hrd::test

#pragma once

#include "net/tcp/Announcement.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUdpSocket>

namespace hrd::net {

/// The UDP port of announcements, which HRD_LAN_PORT can change. Zero if that is not a port.
[[nodiscard]] quint16 lanPort();

/// Broadcasts on the networks of the address that a server is bound to, and on no other. Under a
/// loopback bind nothing leaves the machine.
void announce(const Announcement &announcement, const QHostAddress &bind);

/// Finds the games on the LAN. It only listens.
class LanFinder : public QObject
{
    Q_OBJECT

public:
    explicit LanFinder(Hello build);

    [[nodiscard]] const std::vector<LanGame> &games() const { return m_games; }
    /// A sentence, if it cannot listen.
    [[nodiscard]] const QString &problem() const { return m_problem; }

signals:
    void changed();

private:
    void read();
    void refresh();
    [[nodiscard]] RealTime now() const { return Millis(m_clock.elapsed()); }

    QUdpSocket m_socket{this};
    QTimer m_expiry{this};
    QElapsedTimer m_clock;
    LanDirectory m_directory;
    std::vector<LanGame> m_games;
    QString m_problem;
};

} // namespace hrd::net

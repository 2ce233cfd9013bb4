#pragma once

#include "app/Namespace.h"
#include "net/migration/SeatReport.h"

#include <QUdpSocket>

#include <functional>
#include <map>

namespace hrd::app {

/// Carries signed SeatReports over UDP, between the seats of a room on a LAN.
class SeatChannel : public QObject
{
    Q_OBJECT

public:
    /// A player's public key, or nothing.
    using KeyFinder = std::function<std::string(PlayerId player)>;

    /// It takes a free port of that address.
    SeatChannel(const QHostAddress &bind, KeyFinder findKey);

    /// 0 if it got none.
    [[nodiscard]] quint16 port() const { return m_socket.localPort(); }
    void send(const Place &to, const SeatReport &report, const SigningKey &key);

signals:
    void heard(const hrd::net::SeatReport &report, const hrd::net::Place &source);
    /// Its signature fits no key that is known here.
    void heardStranger(const hrd::net::SeatReport &report, const hrd::net::Place &source);

private:
    void read();

    KeyFinder m_findKey;
    QUdpSocket m_socket{this};
    std::int64_t m_serial;
    /// By public key.
    std::map<std::string, std::int64_t> m_lastSerials;
};

} // namespace hrd::app

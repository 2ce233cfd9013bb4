#pragma once

#include <QByteArray>
#include <QSocketNotifier>

namespace hrd::test {

/// Keeps every packet that passes a network interface, in both directions.
class PacketCapture
{
public:
    explicit PacketCapture(const QString &interface);
    ~PacketCapture();
    Q_DISABLE_COPY_MOVE(PacketCapture)

    /// The packets so far, end to end.
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }

private:
    int m_socket;
    QSocketNotifier m_notifier;
    QByteArray m_bytes;
};

} // namespace hrd::test

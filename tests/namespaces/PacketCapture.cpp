#include "tests/namespaces/PacketCapture.h"

#include <arpa/inet.h>
#include <net/ethernet.h>
#include <net/if.h>
#include <netpacket/packet.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace hrd::test {

PacketCapture::PacketCapture(const QString &interface)
    : m_socket(::socket(AF_PACKET, SOCK_RAW | SOCK_NONBLOCK | SOCK_CLOEXEC, 0))
    , m_notifier(m_socket, QSocketNotifier::Read)
{
    sockaddr_ll address{};
    address.sll_family = AF_PACKET;
    address.sll_protocol = htons(ETH_P_ALL);
    address.sll_ifindex = int(if_nametoindex(qPrintable(interface)));
    if (address.sll_ifindex == 0
        || ::bind(m_socket, reinterpret_cast<sockaddr *>(&address), sizeof address) != 0)
        throw std::runtime_error("Cannot capture on " + interface.toStdString());
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] {
        std::array<char, 1 << 16> packet{};
        for (ssize_t size = 0; (size = ::read(m_socket, packet.data(), packet.size())) > 0;)
            m_bytes.append(packet.data(), size);
    });
}

PacketCapture::~PacketCapture()
{
    m_notifier.setEnabled(false);
    ::close(m_socket);
}

} // namespace hrd::test

#include "platform/system/Tcp.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/ioctl.h>

namespace hrd::platform {

std::optional<std::int64_t> tcpBytesCarried(std::intptr_t socket)
{
    tcp_info counts{};
    socklen_t size = sizeof counts;
    if (getsockopt(int(socket), IPPROTO_TCP, TCP_INFO, &counts, &size) != 0)
        return std::nullopt;
    return std::int64_t(counts.tcpi_bytes_received + counts.tcpi_bytes_acked);
}

std::int64_t tcpBytesUnacknowledged(std::intptr_t socket)
{
    int bytes = 0;
    ioctl(int(socket), TIOCOUTQ, &bytes);
    return bytes;
}

void allowRebinding(std::intptr_t socket)
{
    const int on = 1;
    setsockopt(int(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

} // namespace hrd::platform

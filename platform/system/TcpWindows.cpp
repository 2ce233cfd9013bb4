#include "platform/system/Tcp.h"

#include <winsock2.h>

#include <mstcpip.h>

namespace hrd::platform {

namespace {

std::optional<TCP_INFO_v0> countsOf(std::intptr_t socket)
{
    DWORD version = 0;
    TCP_INFO_v0 counts{};
    DWORD size = 0;
    if (WSAIoctl(SOCKET(socket), SIO_TCP_INFO, &version, sizeof version, &counts, sizeof counts,
                 &size, nullptr, nullptr)
        != 0)
        return std::nullopt;
    return counts;
}

} // namespace

std::optional<std::int64_t> tcpBytesCarried(std::intptr_t socket)
{
    const std::optional<TCP_INFO_v0> counts = countsOf(socket);
    if (!counts)
        return std::nullopt;
    return std::int64_t(counts->BytesIn + counts->BytesOut - counts->BytesRetrans
                        - counts->BytesInFlight);
}

std::int64_t tcpBytesUnacknowledged(std::intptr_t socket)
{
    return countsOf(socket).value_or(TCP_INFO_v0{}).BytesInFlight;
}

// Windows allows that by default. Its SO_REUSEADDR would share a port that is in use.
void allowRebinding(std::intptr_t /*socket*/) {}

} // namespace hrd::platform

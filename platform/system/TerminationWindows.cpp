#include "platform/system/Termination.h"

#include <winsock2.h>

#include <atomic>

namespace hrd::platform {

namespace {

std::atomic<bool> terminationRequested = false;

/// A socket that sends to itself, since only a socket can wake a QSocketNotifier here.
SOCKET wakingSocket()
{
    static const SOCKET made = [] {
        WSADATA about{};
        WSAStartup(MAKEWORD(2, 2), &about);
        const SOCKET udp = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
        sockaddr_in self{.sin_family = AF_INET};
        self.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto *address = reinterpret_cast<sockaddr *>(&self);
        int size = sizeof self;
        bind(udp, address, size);
        getsockname(udp, address, &size);
        connect(udp, address, size);
        return udp;
    }();
    return made;
}

/// Windows calls this on a thread of its own. Returning FALSE ends the process.
BOOL WINAPI noteTermination(DWORD event)
{
    const bool isKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (terminationRequested.exchange(true) && isKey)
        return FALSE;
    send(wakingSocket(), "!", 1, 0);
    // When the console closes, the process lives until this returns, or for five seconds.
    if (!isKey)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

std::intptr_t catchTerminationRequests()
{
    const SOCKET readable = wakingSocket();
    [[maybe_unused]] static const BOOL isCaught = SetConsoleCtrlHandler(noteTermination, TRUE);
    return std::intptr_t(readable);
}

bool terminationWasRequested()
{
    return terminationRequested;
}

} // namespace hrd::platform

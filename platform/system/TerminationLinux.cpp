#include "platform/system/Termination.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <sys/eventfd.h>

namespace hrd::platform {

namespace {

// A signal handler may do little more than set an atomic and write to a file.
std::atomic<bool> terminationRequested = false;
std::atomic<int> terminationEvent = -1;

void noteTermination(int /*signal*/)
{
    const int interruptedError = errno;
    terminationRequested = true;
    eventfd_write(terminationEvent, 1);
    errno = interruptedError;
}

} // namespace

std::intptr_t catchTerminationRequests()
{
    if (terminationEvent < 0)
        terminationEvent = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

    struct sigaction action = {};
    action.sa_handler = noteTermination;
    action.sa_flags = int(SA_RESETHAND) | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);

    struct sigaction inherited = {};
    sigaction(SIGHUP, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) {
        // The handler stays: when a terminal closes, the shell and the kernel each send a SIGHUP.
        action.sa_flags = SA_RESTART;
        sigaction(SIGHUP, &action, nullptr);
    }
    return terminationEvent;
}

bool terminationWasRequested()
{
    return terminationRequested;
}

} // namespace hrd::platform

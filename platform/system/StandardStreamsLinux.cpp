#include "platform/system/StandardStreams.h"

#include <cerrno>
#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace hrd::platform {

namespace {

int descriptorOf(Stream stream)
{
    return stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO;
}

} // namespace

std::error_code writeToStream(Stream stream, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(descriptorOf(stream), bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(std::size_t(written));
        } else if (errno == EAGAIN) {
            // The program that started this one has left the pipe non-blocking.
            pollfd writable{.fd = descriptorOf(stream), .events = POLLOUT};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

bool isTerminal(Stream stream)
{
    return isatty(descriptorOf(stream)) == 1;
}

// Every program inherits it.
void attachToTerminal() {}

void surviveClosedPipes()
{
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace hrd::platform

#include "tests/benchmarks/gateway/Streams.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>
#include <system_error>

namespace hrd::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int posesPerSecond = 30;

/// As long as a real pose in its TLS record.
struct Pose
{
    Clock::time_point sentAt;
    std::array<char, 64> rest{};
};

template <typename Result>
Result checked(Result result)
{
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

int withoutDelay(int socket)
{
    const int on = 1;
    checked(setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));
    return socket;
}

sockaddr_in loopback(int port)
{
    return {AF_INET, htons(std::uint16_t(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

void receivePoses(int socket, std::vector<double> &delays)
{
    std::array<Pose, 64> poses;
    const auto bytes = std::size_t(checked(read(socket, poses.data(), sizeof poses)));
    if (bytes == 0 || bytes % sizeof(Pose) != 0)
        throw std::runtime_error(
            "A stream was closed, or fell so far behind that a pose was split");
    for (const Pose &pose : std::span(poses).first(bytes / sizeof(Pose)))
        delays.push_back(
            std::chrono::duration<double, std::milli>(Clock::now() - pose.sentAt).count());
}

} // namespace

int dial(int port, const std::string &opening)
{
    const int end = withoutDelay(checked(socket(AF_INET, SOCK_STREAM, 0)));
    const sockaddr_in address = loopback(port);
    checked(connect(end, reinterpret_cast<const sockaddr *>(&address), sizeof address));
    checked(write(end, opening.data(), opening.size()));
    return end;
}

void skip(int socket, std::size_t bytes)
{
    std::string dropped(bytes, '\0');
    checked(recv(socket, dropped.data(), bytes, MSG_WAITALL));
}

Stream directStream()
{
    const int listener = checked(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    checked(bind(listener, reinterpret_cast<sockaddr *>(&address), size));
    checked(listen(listener, 1));
    checked(getsockname(listener, reinterpret_cast<sockaddr *>(&address), &size));
    const Stream stream{dial(ntohs(address.sin_port), {}),
                        checked(accept(listener, nullptr, nullptr))};
    close(listener);
    return stream;
}

Delays play(const std::vector<Stream> &streams, std::chrono::seconds length)
{
    const int poller = checked(epoll_create1(0));
    for (const Stream &stream : streams) {
        epoll_event event{EPOLLIN, {.fd = stream.receiver}};
        checked(epoll_ctl(poller, EPOLL_CTL_ADD, stream.receiver, &event));
    }
    const auto due = std::int64_t(streams.size()) * posesPerSecond * length.count();
    const Clock::duration gap = Clock::duration(length) / due;
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline = start + length + std::chrono::seconds(1);
    std::vector<double> delays;
    delays.reserve(std::size_t(due));
    std::array<epoll_event, 256> events{};
    for (std::int64_t sent = 0; std::ssize(delays) < due && Clock::now() < deadline;) {
        // Sending in short bursts keeps this loop's own lateness out of the delays.
        const std::int64_t last = std::min({due, (Clock::now() - start) / gap, sent + 32});
        const bool isBehind = last == sent + 32;
        for (; sent < last; ++sent) {
            const Pose pose{Clock::now()};
            checked(write(streams[std::size_t(sent) % streams.size()].sender, &pose, sizeof pose));
        }
        const int ready =
            checked(epoll_wait(poller, events.data(), events.size(), isBehind ? 0 : 1));
        for (const epoll_event &event : std::span(events).first(std::size_t(ready)))
            receivePoses(event.data.fd, delays);
    }
    close(poller);
    std::ranges::sort(delays);
    return {delays.at(delays.size() / 2), delays.at(delays.size() * 99 / 100),
            double(delays.size()) / double(due)};
}

} // namespace hrd::test

// benchmark-gateway [ROOMS [SECONDS]]: what one gateway costs rooms of four. It fails if a target
// is missed. docs/performance.md has the method.

#include "tests/benchmarks/gateway/Streams.h"
#include "tests/processes/GatewayProcess.h"
#include "tests/processes/Usage.h"
#include "tests/rawpeers/ClientHello.h"
#include "tests/rawpeers/RawHost.h"

#include <QCoreApplication>

#include <sys/resource.h>
#include <unistd.h>

#include <future>
#include <list>

using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

constexpr int guestsPerRoom = 3;
constexpr double mostMegabytes = 100;
constexpr double mostAddedMs = 5;

/// A guest bats: their poses go up to the host, and down to the other two.
void addGuests(RawHost &host, const std::string &route, int port, std::vector<Stream> &streams)
{
    const std::string hello = clientHello(route);
    for (int guest = 0; guest < guestsPerRoom; ++guest) {
        const int guestEnd = dial(port, hello);
        const int hostEnd = dial(port, host.awaitGuest());
        skip(hostEnd, hello.size());
        streams.push_back(guest == 0 ? Stream{guestEnd, hostEnd} : Stream{hostEnd, guestEnd});
    }
}

/// The hosts' heartbeats go on meanwhile.
Delays playInBackground(const std::vector<Stream> &streams, std::chrono::seconds length)
{
    std::future<Delays> delays = std::async(std::launch::async, play, streams, length);
    while (delays.wait_for(100ms) != std::future_status::ready)
        QCoreApplication::processEvents();
    return delays.get();
}

bool measure(int rooms, std::chrono::seconds length)
{
    GatewayProcess server;
    const GatewayAddress address = parseGateway(server.address()).gateway.value();
    std::list<RawHost> hosts;
    QTimer heartbeats;
    // A tenth of the hosts at a time, since real ones are not in step.
    heartbeats.callOnTimeout([&hosts, turn = 0]() mutable {
        int place = ++turn;
        for (RawHost &host : hosts)
            if (++place % 10 == 0)
                host.sendHeartbeat();
    });
    heartbeats.start(gateway::heartbeatInterval / 10);
    std::vector<Stream> relayed;
    for (int room = 0; room < rooms; ++room) {
        const std::string route = "room" + std::to_string(room);
        addGuests(hosts.emplace_back(address, route), route, server.port(), relayed);
    }

    const Usage before = Usage::of(server.process().id());
    const Delays through = playInBackground(relayed, length);
    const Usage after = Usage::of(server.process().id());
    const bool allStayed = std::ranges::all_of(hosts, &RawHost::isRegistered);

    for (const Stream &stream : relayed) {
        close(stream.sender);
        close(stream.receiver);
    }
    std::vector<Stream> direct(relayed.size());
    std::ranges::generate(direct, directStream);
    const Delays without = playInBackground(direct, length);

    const double megabytes = after.residentKb / 1024;
    const double addedMs = through.p99Ms - without.p99Ms;
    std::printf("%d rooms: %.0f MB, %.0f%% of a core, %.1f%% of poses arrived\n"
                "delay in ms, median and 99th percentile: direct %.2f, %.2f; relayed %.2f, %.2f; "
                "added %.2f\n",
                rooms, megabytes,
                100 * (after.cpuSeconds - before.cpuSeconds) / double(length.count()),
                100 * through.arrived, without.medianMs, without.p99Ms, through.medianMs,
                through.p99Ms, addedMs);
    return allStayed && through.arrived == 1 && megabytes < mostMegabytes && addedMs < mostAddedMs;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    qputenv("HRD_BIND", "127.0.0.1");
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    const QStringList arguments = QCoreApplication::arguments();
    try {
        const bool isMet =
            measure(std::max(arguments.value(1, "250").toInt(), 1),
                    std::chrono::seconds(std::max(arguments.value(2, "20").toInt(), 1)));
        std::puts(isMet ? "Every target is met." : "A target is missed.");
        return isMet ? 0 : 1;
    } catch (const std::exception &error) {
        std::puts(error.what());
        return 2;
    }
}

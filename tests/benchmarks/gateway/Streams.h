#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace hrd::test {

/// Two sockets that are joined, directly or through a gateway. Poses go from one to the other.
struct Stream
{
    int sender = -1;
    int receiver = -1;
};

/// Connects to a loopback port and sends `opening`. This and the next two throw std::system_error.
[[nodiscard]] int dial(int port, const std::string &opening);
/// Waits for that many bytes, and drops them.
void skip(int socket, std::size_t bytes);
/// A loopback connection with nothing between its ends.
[[nodiscard]] Stream directStream();

struct Delays
{
    double medianMs = 0;
    double p99Ms = 0;
    /// The share of the poses that were due which were sent and arrived.
    double arrived = 0;
};

/// Sends 30 poses a second along each stream, spread evenly, and times each from end to end.
[[nodiscard]] Delays play(const std::vector<Stream> &streams, std::chrono::seconds length);

} // namespace hrd::test

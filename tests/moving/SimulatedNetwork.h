#pragma once

#include "game/core/Random.h"
#include "net/migration/SeatReport.h"
#include "tests/Namespace.h"

#include "game/core/GameClock.h"
#include "net/protocol/Messages.h"
#include <array>
#include <deque>
#include <memory>

namespace hrd::test {

/// A machine: one of the players', or the gateway's.
using Node = int;
inline constexpr Node gatewayNode = 5;
inline const Place gatewayPlace{"gateway", 1};

[[nodiscard]] inline std::string addressOf(Node node)
{
    return "10.0.0." + std::to_string(node);
}

/// A seat's report on its way. The key stands for the signature.
struct Datagram
{
    SeatReport report;
    Place source;
    std::string key;
};

/// One direction of a connection. It keeps its order, and holds its items while the way is cut.
template <typename T>
class Pipe
{
public:
    void send(T item, RealTime due)
    {
        if (!m_isClosed)
            m_items.emplace_back(due, std::move(item));
    }
    void close() { m_isClosed = true; }
    /// The sender has crashed, and only some of what it wrote has left.
    void breakOff(Random &random)
    {
        m_items.erase(m_items.begin() + random.below(int(m_items.size()) + 1), m_items.end());
        close();
    }

    [[nodiscard]] std::optional<T> take(RealTime now)
    {
        if (m_items.empty() || m_items.front().first > now)
            return std::nullopt;
        std::optional<T> item = std::move(m_items.front().second);
        m_items.pop_front();
        return item;
    }
    [[nodiscard]] bool hasEnded() const { return m_isClosed && m_items.empty(); }

private:
    std::deque<std::pair<RealTime, T>> m_items;
    bool m_isClosed = false;
};

/// A connection between two machines.
template <typename Up, typename Down>
struct Wire
{
    Node client = 0;
    Node server = 0;
    Millis delay{};
    /// It passes through the gateway.
    bool isRelayed = false;
    /// The gateway has closed it, so each end finds out even if the other cannot be reached.
    bool isSevered = false;
    Pipe<Up> up;
    Pipe<Down> down;
};
using GameWire = Wire<Message, Message>;

/// The fake clock, and which machines can reach each other.
class SimulatedNetwork
{
public:
    explicit SimulatedNetwork(Seed seed)
        : random(seed)
    {
    }

    void cut(Node one, Node other, Millis time)
    {
        m_cutUntil.at(std::size_t(std::min(one, other))).at(std::size_t(std::max(one, other))) =
            now + time;
    }
    void isolate(Node node, Millis time)
    {
        for (Node other = 0; other <= gatewayNode; ++other)
            cut(node, other, time);
    }
    void heal() { m_cutUntil = {}; }

    [[nodiscard]] bool connects(Node one, Node other) const
    {
        return one == other
               || m_cutUntil[std::size_t(std::min(one, other))][std::size_t(std::max(one, other))]
                      <= now;
    }
    /// Whether anything on the wire can get to `reader` at present.
    template <typename Up, typename Down>
    [[nodiscard]] bool carries(const Wire<Up, Down> &wire, Node reader) const
    {
        if (!wire.isRelayed)
            return connects(wire.client, wire.server);
        return wire.isSevered
                   ? connects(reader, gatewayNode)
                   : connects(wire.client, gatewayNode) && connects(wire.server, gatewayNode);
    }

    /// Gives a new token or id each time.
    [[nodiscard]] std::string drawSecret() { return "secret-" + std::to_string(++m_secrets); }
    [[nodiscard]] int drawPort() { return ++m_ports; }

    Random random;
    RealTime now = std::chrono::hours(1);
    /// Each new connection between two machines gets a one-way delay below this.
    Millis mostDelay{1};

private:
    std::array<std::array<RealTime, gatewayNode + 1>, gatewayNode + 1> m_cutUntil{};
    int m_secrets = 0;
    int m_ports = 1000;
};

} // namespace hrd::test

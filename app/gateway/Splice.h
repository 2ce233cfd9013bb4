#pragma once

#include "app/gateway/NewConnection.h"
#include "net/peer/RateLimit.h"

#include <set>

namespace prometheus {
class Counter;
} // namespace prometheus

namespace hrd::app {

class Splice;

/// The joined connections of one room, and its share of the gateway's bandwidth.
struct RoomTraffic
{
    RateLimit bytes;
    prometheus::Counter &counter;
    std::set<Splice *> splices;
};

/// Copies bytes both ways between a guest and the host. It reads no more from one end until the
/// other has taken the last piece, so it holds at most one piece each way. It lives until both
/// ends have closed.
class Splice : public std::enable_shared_from_this<Splice>
{
public:
    /// Both ends of a live connection send something every second.
    static constexpr std::chrono::seconds idleLimit{60};

    Splice(NewConnection &guest, NewConnection &host, std::shared_ptr<RoomTraffic> traffic);
    ~Splice();
    Splice(const Splice &) = delete;
    Splice &operator=(const Splice &) = delete;

    /// `guestBytes` and `hostBytes` have already been read from those ends.
    void start(std::string guestBytes, std::string hostBytes);
    void close();

private:
    /// One end, and the bytes that are on their way from it.
    struct End
    {
        TcpSocket socket;
        asio::steady_timer pause;
        std::string piece;
        /// The other end takes no more, so what this one sends is thrown away.
        bool isUnheard = false;
        bool hasFinished = false;
    };

    [[nodiscard]] End &otherThan(const End &end) { return &end == &m_guest ? m_host : m_guest; }
    void read(End &from);
    void write(End &from, std::size_t count);
    void closeIfIdle();

    End m_guest;
    End m_host;
    std::vector<Quota::Share> m_shares;
    std::shared_ptr<RoomTraffic> m_traffic;
    asio::steady_timer m_idleCheck;
    bool m_hasCarried = false;
};

} // namespace hrd::app

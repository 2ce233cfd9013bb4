#include "app/gateway/Splice.h"

#include "net/link/SteadyTime.h"

#include <prometheus/counter.h>

namespace hrd::app {

namespace {

constexpr std::size_t pieceBytes = 2048;
constexpr std::chrono::milliseconds throttlePause{20};

} // namespace

Splice::Splice(NewConnection &guest, NewConnection &host, std::shared_ptr<RoomTraffic> traffic)
    : m_guest{std::move(guest.socket), asio::steady_timer(host.socket.get_executor())}
    , m_host{std::move(host.socket), asio::steady_timer(m_guest.socket.get_executor())}
    , m_shares(std::move(guest.shares))
    , m_traffic(std::move(traffic))
    , m_idleCheck(m_guest.socket.get_executor())
{
    m_traffic->splices.insert(this);
}

Splice::~Splice()
{
    m_traffic->splices.erase(this);
}

void Splice::start(std::string guestBytes, std::string hostBytes)
{
    m_guest.piece = std::move(guestBytes);
    m_host.piece = std::move(hostBytes);
    write(m_guest, m_guest.piece.size());
    write(m_host, m_host.piece.size());
    closeIfIdle();
}

void Splice::read(End &from)
{
    from.piece.resize(pieceBytes);
    from.socket.async_read_some(
        asio::buffer(from.piece),
        [this, self = shared_from_this(), &from](const IoError &error, std::size_t count) {
            if (!error) {
                write(from, count);
                return;
            }
            // The other end stays open until it has read the last bytes and closes too. Closing
            // it with input unread would make the system discard them.
            from.hasFinished = true;
            IoError ignored;
            otherThan(from).socket.shutdown(TcpSocket::shutdown_send, ignored);
            if (otherThan(from).hasFinished)
                close();
        });
}

void Splice::write(End &from, std::size_t count)
{
    if (!m_traffic->bytes.allows(realTimeOf(), double(count)) && from.socket.is_open()) {
        from.pause.expires_after(throttlePause);
        from.pause.async_wait([this, self = shared_from_this(), &from, count](const IoError &) {
            write(from, count);
        });
        return;
    }
    if (from.isUnheard) {
        read(from);
        return;
    }
    asio::async_write(
        otherThan(from).socket, asio::buffer(from.piece, count),
        [this, self = shared_from_this(), &from](const IoError &error, std::size_t sent) {
            m_traffic->counter.Increment(double(sent));
            m_hasCarried = m_hasCarried || (!error && !otherThan(from).hasFinished);
            from.isUnheard = bool(error);
            read(from);
        });
}

void Splice::closeIfIdle()
{
    m_idleCheck.expires_after(idleLimit);
    m_idleCheck.async_wait([this, self = shared_from_this()](const IoError &error) {
        if (!error && std::exchange(m_hasCarried, false) && m_guest.socket.is_open())
            closeIfIdle();
        else
            close();
    });
}

void Splice::close()
{
    IoError ignored;
    m_guest.socket.close(ignored);
    m_host.socket.close(ignored);
    m_idleCheck.cancel();
}

} // namespace hrd::app

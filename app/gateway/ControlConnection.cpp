#include "app/gateway/ControlConnection.h"

#include "net/codec/Framing.h"
#include "net/gateway/GatewayCodec.h"

#include <boost/asio/read.hpp>

namespace hrd::app {

ControlConnection::ControlConnection(NewConnection &accepted, asio::ssl::context &tls,
                                     Handler handler)
    : m_stream(std::move(accepted.socket), tls)
    , m_shares(std::move(accepted.shares))
    , m_handler(std::move(handler))
{
}

void ControlConnection::start(std::string clientHello)
{
    m_input = std::move(clientHello);
    m_stream.async_handshake(asio::ssl::stream_base::server, asio::buffer(m_input),
                             [this, self = shared_from_this()](const IoError &error, std::size_t) {
                                 if (error) {
                                     fail();
                                     return;
                                 }
                                 m_isSecure = true;
                                 writeQueued();
                                 readHeader();
                             });
}

void ControlConnection::readHeader()
{
    m_input.resize(frameHeaderBytes);
    asio::async_read(m_stream, asio::buffer(m_input),
                     [this, self = shared_from_this()](const IoError &error, std::size_t) {
                         if (error || frameLength(m_input) > gateway::maxRequestBytes)
                             fail();
                         else
                             readRequest(frameLength(m_input));
                     });
}

void ControlConnection::readRequest(std::size_t size)
{
    m_input.resize(size);
    asio::async_read(m_stream, asio::buffer(m_input),
                     [this, self = shared_from_this()](const IoError &error, std::size_t) {
                         const std::optional<gateway::Request> request =
                             error || m_isClosed ? std::nullopt : gateway::decodeRequest(m_input);
                         if (!request) {
                             fail();
                             return;
                         }
                         m_handler(request);
                         readHeader();
                     });
}

void ControlConnection::send(const gateway::Reply &reply)
{
    constexpr std::size_t maxQueuedBytes = 64 * 1024UL;
    // The read that is under way then fails, and tells the handler.
    if (IoError ignored; m_queued.size() > maxQueuedBytes)
        m_stream.lowest_layer().close(ignored);
    else
        m_queued += withLength(gateway::encodeReply(reply));
    writeQueued();
}

void ControlConnection::writeQueued()
{
    if (!m_isSecure || !m_writing.empty() || m_queued.empty())
        return;
    m_writing = std::exchange(m_queued, {});
    asio::async_write(m_stream, asio::buffer(m_writing),
                      [this, self = shared_from_this()](const IoError &error, std::size_t) {
                          // Assigning an empty string would keep a long list's memory.
                          std::string().swap(m_writing);
                          if (error)
                              fail();
                          else
                              writeQueued();
                      });
}

void ControlConnection::fail()
{
    if (m_isClosed)
        return;
    close();
    m_handler(std::nullopt);
}

void ControlConnection::close()
{
    IoError ignored;
    m_isClosed = true;
    m_stream.lowest_layer().close(ignored);
}

} // namespace hrd::app

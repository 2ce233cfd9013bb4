#pragma once

#include "app/gateway/NewConnection.h"

#include <boost/asio/ssl.hpp>

namespace hrd::app {

/// The gateway's end of a control connection: TLS, and frames of requests and replies.
class ControlConnection : public std::enable_shared_from_this<ControlConnection>
{
public:
    /// Called with each request, and last with none when the connection has ended.
    using Handler = std::function<void(const std::optional<gateway::Request> &request)>;

    ControlConnection(NewConnection &accepted, asio::ssl::context &tls, Handler handler);

    /// `clientHello` has already been read.
    void start(std::string clientHello);
    /// A client that leaves too much unread is cut off.
    void send(const gateway::Reply &reply);
    /// The handler is not called again.
    void close();

private:
    void readHeader();
    void readRequest(std::size_t size);
    void writeQueued();
    void fail();

    asio::ssl::stream<TcpSocket> m_stream;
    std::vector<Quota::Share> m_shares;
    Handler m_handler;
    std::string m_input;
    std::string m_writing;
    std::string m_queued;
    bool m_isSecure = false;
    bool m_isClosed = false;
};

} // namespace hrd::app

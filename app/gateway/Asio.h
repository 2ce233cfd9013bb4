#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

namespace hrd::app {

namespace asio = boost::asio;
using TcpSocket = asio::ip::tcp::socket;
using IoError = boost::system::error_code;

} // namespace hrd::app

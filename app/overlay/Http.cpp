#include "app/overlay/Http.h"

#include <QUrl>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace hrd::app {

namespace {

/// The Origin that OBS sends for a local file.
constexpr QLatin1String obsFileOrigin("http://absolute");

QString latin1(boost::beast::string_view view)
{
    return QString::fromLatin1(view.data(), qsizetype(view.size()));
}

} // namespace

HttpRequest parseHttpRequest(const QByteArray &bytes)
{
    namespace http = boost::beast::http;
    http::request_parser<http::empty_body> parser;
    parser.header_limit(longestHttpRequest);
    boost::beast::error_code error;
    parser.put(boost::asio::const_buffer(bytes.data(), std::size_t(bytes.size())), error);
    if (error == http::error::need_more && bytes.size() < longestHttpRequest)
        return {HttpRequest::Status::Partial};
    if (error || !parser.is_header_done())
        return {};
    const auto &head = parser.get();
    return {.status = HttpRequest::Status::Whole,
            .isGet = head.method() == http::verb::get,
            .wantsWebSocket = parser.upgrade(),
            .path = latin1(head.target()).section('?', 0, 0),
            .host = latin1(head[http::field::host]),
            .origin = head.count(http::field::origin) > 0
                          ? std::optional(latin1(head[http::field::origin]))
                          : std::nullopt};
}

bool isLocalRequest(const HttpRequest &request, const QHostAddress &bound)
{
    // DNS rebinding needs a host name, so on a LAN any numeric address is accepted.
    const QString host = QUrl("http://" + request.host).host();
    const QHostAddress address(host);
    const bool isOurHost =
        host == "localhost" || (bound.isLoopback() ? address.isLoopback() : !address.isNull());
    return isOurHost
           && (!request.origin || request.origin == obsFileOrigin
               || request.origin == "http://" + request.host);
}

QByteArray HttpReply::bytes(const std::optional<QString> &allowedOrigin) const
{
    return "HTTP/1.1 " + status + "\r\nContent-Type: " + type
           + "\r\nContent-Length: " + QByteArray::number(body.size())
           + (allowedOrigin ? "\r\nAccess-Control-Allow-Origin: " + allowedOrigin->toLatin1() : "")
           + "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nConnection: "
             "close\r\n\r\n"
           + body;
}

} // namespace hrd::app

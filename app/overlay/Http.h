#pragma once

#include <QByteArray>
#include <QHostAddress>

#include <optional>

namespace hrd::app {

/// The parts of a request's head that the overlay reads.
struct HttpRequest
{
    enum class Status { Whole, Partial, Bad };

    Status status = Status::Bad;
    bool isGet = false;
    bool wantsWebSocket = false;
    /// Without its query.
    QString path;
    QString host;
    std::optional<QString> origin;
};

/// Large, because a browser also sends the cookies of every other program on localhost.
inline constexpr qsizetype longestHttpRequest = 32 * 1024L;

[[nodiscard]] HttpRequest parseHttpRequest(const QByteArray &bytes);

/// False for a request made by a page on another site, whether cross-origin or by DNS rebinding.
/// `bound` is the address that the server listens on.
[[nodiscard]] bool isLocalRequest(const HttpRequest &request, const QHostAddress &bound);

/// A response, after which the connection is closed.
struct HttpReply
{
    QByteArray status = "200 OK";
    QByteArray type = "text/plain; charset=utf-8";
    QByteArray body;

    /// `allowedOrigin` may read it from a script.
    [[nodiscard]] QByteArray bytes(const std::optional<QString> &allowedOrigin = {}) const;
};

} // namespace hrd::app

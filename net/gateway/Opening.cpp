#include "net/gateway/Opening.h"

// The layout of a ClientHello is in RFC 8446, section 4.1.2, and of its server name in RFC 6066.
namespace hrd::net::gateway {

namespace {

constexpr char alertType = 21;
constexpr char handshakeType = 22;
constexpr char clientHelloType = 1;

/// Reads from the front of some bytes. Past their end it gives zeros and empty text.
class Cursor
{
public:
    explicit Cursor(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    std::string_view take(std::size_t count)
    {
        m_hasOverrun = m_hasOverrun || count > m_rest.size();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return m_hasOverrun ? std::string_view() : taken;
    }

    std::size_t number(std::size_t width)
    {
        std::size_t value = 0;
        for (const char byte : take(width))
            value = value << 8U | std::uint8_t(byte);
        return value;
    }

    /// Bytes that have their length in front.
    std::string_view block(std::size_t lengthWidth) { return take(number(lengthWidth)); }

    [[nodiscard]] bool isAtEnd() const { return m_rest.empty(); }
    [[nodiscard]] bool hasOverrun() const { return m_hasOverrun; }

private:
    std::string_view m_rest;
    bool m_hasOverrun = false;
};

Opening readClientHello(std::string_view body)
{
    constexpr std::size_t versionAndRandomBytes = 34;
    constexpr std::size_t serverNameExtension = 0;
    Cursor hello(body);
    hello.take(versionAndRandomBytes);
    hello.block(1); // The session's id
    hello.block(2); // The ciphers
    hello.block(1); // The compression methods
    Cursor extensions(hello.isAtEnd() ? std::string_view() : hello.block(2));
    std::string_view name;
    while (!extensions.isAtEnd()) {
        const std::size_t type = extensions.number(2);
        Cursor extension(extensions.block(2));
        if (type == serverNameExtension) {
            Cursor list(extension.block(2));
            list.take(1); // The kind of name; there is only one
            name = list.block(2);
        }
    }
    if (hello.hasOverrun() || extensions.hasOverrun())
        return {Opening::Kind::Invalid};
    return {Opening::Kind::ClientHello, std::string(name)};
}

/// A ClientHello may be split over any number of records.
Opening readRecords(std::string_view bytes)
{
    std::string message;
    for (Cursor records(bytes); !records.isAtEnd();) {
        if (records.number(1) != handshakeType)
            return {Opening::Kind::Invalid};
        records.take(2); // The version
        message += records.block(2);
        Cursor header(message);
        if (!message.empty() && header.number(1) != clientHelloType)
            return {Opening::Kind::Invalid};
        if (const std::string_view body = header.block(3); !header.hasOverrun())
            return readClientHello(body);
    }
    return {};
}

Opening readTicket(std::string_view bytes)
{
    if (!ticketMark.starts_with(bytes.substr(0, ticketMark.size())))
        return {Opening::Kind::Invalid};
    if (bytes.size() < ticketMark.size() + ticketLength)
        return {};
    return {Opening::Kind::Ticket, std::string(bytes.substr(ticketMark.size(), ticketLength))};
}

} // namespace

Opening readOpening(std::string_view bytes)
{
    const std::string_view start = bytes.substr(0, Opening::maxBytes);
    Opening opening = start.starts_with(handshakeType) ? readRecords(start) : readTicket(start);
    if (opening.kind == Opening::Kind::Incomplete && start.size() == Opening::maxBytes)
        opening.kind = Opening::Kind::Invalid;
    return opening;
}

std::string alertRecord(Alert alert)
{
    constexpr char fatal = 2;
    return {alertType, 3, 3, 0, 2, fatal, char(alert)};
}

} // namespace hrd::net::gateway

#include "tests/rawpeers/ClientHello.h"

namespace hrd::test {
namespace {

/// The bytes, after their length in `width` bytes.
std::string sized(int width, const std::string &bytes)
{
    std::string length;
    for (int place = width - 1; place >= 0; --place)
        length += char(bytes.size() >> (8 * place));
    return length + bytes;
}

} // namespace

std::string clientHello(const std::string &serverName, std::size_t recordSize)
{
    const std::string zero(1, '\0');
    const std::string extension = zero + zero + sized(2, sized(2, zero + sized(2, serverName)));
    const std::string hello =
        "\x01"
        + sized(3, "\x03\x03" + std::string(32, 'r') + sized(1, "") + sized(2, "\x13\x01")
                       + sized(1, zero) + sized(2, extension));
    std::string records;
    for (std::size_t start = 0; start < hello.size(); start += recordSize)
        records += "\x16\x03\x01" + sized(2, hello.substr(start, recordSize));
    return records;
}

} // namespace hrd::test

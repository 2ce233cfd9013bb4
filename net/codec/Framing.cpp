#include "net/codec/Framing.h"

#include "net/codec/Encoding.h"

namespace hrd::net {

std::string withLength(std::string_view frame)
{
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U})
        bytes += char(frame.size() >> shift);
    return bytes.append(frame);
}

std::size_t frameLength(std::string_view bytes)
{
    std::size_t length = 0;
    for (const char byte : bytes.substr(0, frameHeaderBytes))
        length = length << 8U | std::uint8_t(byte);
    return length;
}

std::string pack(const std::vector<Message> &messages)
{
    std::string bytes;
    for (const Message &message : messages)
        bytes += withLength(encode(message));
    return bytes;
}

std::vector<Message> unpack(std::string_view bytes)
{
    std::vector<Message> messages;
    while (bytes.size() >= frameHeaderBytes
           && bytes.size() - frameHeaderBytes >= frameLength(bytes)) {
        const std::size_t length = frameLength(bytes);
        Decoded decoded = decode(bytes.substr(frameHeaderBytes, length));
        if (!decoded.message)
            break;
        messages.push_back(std::move(*decoded.message));
        bytes.remove_prefix(frameHeaderBytes + length);
    }
    return messages;
}

} // namespace hrd::net

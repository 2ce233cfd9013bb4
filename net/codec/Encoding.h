#pragma once

#include "net/protocol/Messages.h"

#include <string_view>

// A message as the bytes of one frame.

namespace hrd::net {

/// A CBOR array: the id, the fields as an array, and for an entry of the log its seq and time.
[[nodiscard]] std::string encode(const Message &message);

/// A decoded message, or why decoding failed.
struct Decoded
{
    std::optional<Message> message;
    /// Set if decoding failed.
    std::string problem;
};

[[nodiscard]] Decoded decode(std::string_view frame);

} // namespace hrd::net

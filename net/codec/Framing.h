#pragma once

#include "net/protocol/Messages.h"

#include <string_view>

// In a stream of bytes, each frame has its length in front: four bytes, the highest first.

namespace hrd::net {

inline constexpr std::size_t frameHeaderBytes = 4;

[[nodiscard]] std::string withLength(std::string_view frame);
/// `bytes` holds at least a header.
[[nodiscard]] std::size_t frameLength(std::string_view bytes);

/// The frames of the messages, one after another.
[[nodiscard]] std::string pack(const std::vector<Message> &messages);
/// The messages up to the first that cannot be read.
[[nodiscard]] std::vector<Message> unpack(std::string_view bytes);

} // namespace hrd::net

#pragma once

#include "net/gateway/GatewayMessages.h"
#include "net/gateway/RoomRecord.h"

// A gateway's messages as frames, in the form of the game's own: a CBOR array of id and fields.
// Each reader returns nothing for bytes that are not what it reads.
namespace hrd::net::gateway {

[[nodiscard]] std::string encodeRequest(const Request &request);
[[nodiscard]] std::string encodeReply(const Reply &reply);
[[nodiscard]] std::optional<Request> decodeRequest(std::string_view frame);
[[nodiscard]] std::optional<Reply> decodeReply(std::string_view frame);

/// As it is kept in the gateway's state folder.
[[nodiscard]] std::string toJsonText(const RoomRecord &record);
[[nodiscard]] std::optional<RoomRecord> recordFromJson(std::string_view text);

[[nodiscard]] const char *nameOf(Cause cause);

} // namespace hrd::net::gateway

#pragma once

#include <string>
#include <vector>

namespace hrd::net::gateway {

/// What a gateway keeps of a room across restarts. It holds no code, name or address.
struct RoomRecord
{
    /// A file of a later version is left alone.
    int formatVersion = 1;
    std::string id;
    int epoch = 0;
    /// A public key.
    std::string holder;
    std::vector<std::string> routes;
    std::vector<std::string> successors;
    std::string shortCode;
    /// A keyed hash of the code that it was made for. A new code gets a new short code.
    std::string shortCodeTarget;
    /// A keyed hash of the address that opened the room.
    std::string opener;

    bool operator==(const RoomRecord &) const = default;
};

} // namespace hrd::net::gateway

#pragma once

#include "net/gateway/GatewayMessages.h"

#include <map>

namespace hrd::net::gateway {

/// A gateway's list of public rooms, and QUICK PLAY.
class PublicRooms
{
public:
    /// How long a seat is kept for someone who has been sent to it, and how long others wait for
    /// someone who has been told to open a room.
    static constexpr Millis promiseTime{5000};

    /// With no listing, the room leaves the list.
    void set(const std::string &roomId, const std::optional<Listing> &listing);
    [[nodiscard]] RoomList list(const Hello &build) const;
    /// Found, OpenARoom or Refused.
    [[nodiscard]] Reply match(const QuickPlay &request, bool mayHost, RealTime now);
    [[nodiscard]] std::size_t size() const { return m_rooms.size(); }

private:
    /// A listed room.
    struct Listed
    {
        Listing listing;
        /// When each player was sent to it who has yet to sit down. Oldest first.
        std::vector<RealTime> promises;

        [[nodiscard]] int seatsSpokenFor() const { return listing.seats + int(promises.size()); }
    };

    /// Someone who has been told to open a room.
    struct Opener
    {
        Hello build;
        RealTime since{};
    };

    std::map<std::string, Listed> m_rooms;
    std::vector<Opener> m_openers;
};

} // namespace hrd::net::gateway

#pragma once

#include "net/gateway/RoomRecord.h"
#include "net/gateway/ShortCodes.h"

#include <set>

namespace hrd::net::gateway {

/// A control connection.
enum class ClientId : std::uint64_t {};

/// The rooms that a gateway knows, and who holds each. It decides which seat holds a room next.
class RoomTable
{
public:
    /// No room moves this soon after a start or a stall, while its host may be dialling again.
    static constexpr Millis graceTime{10'000};
    /// How long the other seats have to claim a room after the first, and how long a claim counts.
    static constexpr Millis claimWindow{400};
    static constexpr Millis claimLife{1000};
    /// How long the winner has to register.
    static constexpr Millis grantLife{4000};
    /// A room with no host keeps its routes for this long, so that its invite survives an upgrade.
    static constexpr std::chrono::hours absentLife{24};

    /// A seat's latest Claim.
    struct Bid
    {
        int epoch = 0;
        std::int64_t seq = 0;
        RealTime at{};
    };

    /// A room's record, and what is known of it only while the gateway runs.
    struct Room
    {
        RoomRecord record;
        std::optional<ClientId> connection;
        RealTime absentSince{};
        std::optional<RealTime> grantedAt;
        /// As in the last Register.
        std::string shortCodeFor;
        /// By public key.
        std::map<std::string, Bid> bids;
        RealTime firstBidAt{};
    };

    RoomTable(const std::vector<RoomRecord> &stored, ShortCodes &shortCodes, RealTime now);

    [[nodiscard]] Room *find(const std::string &id);
    [[nodiscard]] const Room *ofRoute(const std::string &route) const;
    [[nodiscard]] const std::map<std::string, Room> &all() const { return m_rooms; }

    Room &add(RoomRecord record);
    /// A route that another room has is left out.
    void setRoutes(Room &room, const std::vector<std::string> &routes);
    void remove(std::string id);
    /// Removes the room that has been without a host for longest, of those that `opener` opened,
    /// or of all if that is empty. False if there is none.
    bool evict(const std::string &opener);
    void expire(RealTime now);

    /// Granted or Refused.
    [[nodiscard]] Reply claim(const Claim &claim, const std::string &key, RealTime now);
    void beginGrace(RealTime now) { m_graceEnds = now + graceTime; }

    void noteChanged(const Room &room) { m_changed.insert(room.record.id); }
    /// The ids of the rooms whose records have changed or gone.
    [[nodiscard]] std::set<std::string> takeChanged();
    /// The ids of the rooms that have been granted to a new holder.
    [[nodiscard]] std::vector<std::string> takeMoved();

private:
    ShortCodes &m_shortCodes;
    std::map<std::string, Room> m_rooms;
    std::map<std::string, Room *> m_routes;
    RealTime m_graceEnds;
    std::set<std::string> m_changed;
    std::vector<std::string> m_moved;
};

} // namespace hrd::net::gateway

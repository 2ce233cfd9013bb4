#include "net/gateway/PublicRooms.h"

#include <algorithm>

namespace hrd::net::gateway {

namespace {

constexpr std::size_t maxOpeners = 256;

/// Higher is better: a room that can be joined, in its lobby or early in a run, and nearly full.
auto appeal(const Listing &room, int seats, const Hello &build)
{
    return std::tuple(room.build == build, seats < maxPlayers, -room.inning, seats);
}

} // namespace

void PublicRooms::set(const std::string &roomId, const std::optional<Listing> &listing)
{
    if (!listing) {
        m_rooms.erase(roomId);
        return;
    }
    const auto [entry, isNew] = m_rooms.try_emplace(roomId);
    Listed &room = entry->second;
    const std::ptrdiff_t arrived = std::clamp<std::ptrdiff_t>(listing->seats - room.listing.seats,
                                                              0, std::ssize(room.promises));
    room.promises.erase(room.promises.begin(), room.promises.begin() + arrived);
    room.listing = *listing;
    if (isNew)
        std::erase_if(m_openers, [&](const Opener &each) { return each.build == listing->build; });
}

RoomList PublicRooms::list(const Hello &build) const
{
    std::vector<const Listing *> rooms;
    rooms.reserve(m_rooms.size());
    for (const auto &[id, room] : m_rooms)
        rooms.push_back(&room.listing);
    std::ranges::stable_sort(rooms, std::greater(), [&](const Listing *room) {
        return appeal(*room, room->seats, build);
    });
    rooms.resize(std::min(rooms.size(), maxListings));
    RoomList list;
    for (const Listing *room : rooms)
        list.rooms.push_back(*room);
    return list;
}

Reply PublicRooms::match(const QuickPlay &request, bool mayHost, RealTime now)
{
    const auto appealOf = [&](const Listed &room) {
        return appeal(room.listing, room.seatsSpokenFor(), request.build);
    };
    Listed *best = nullptr;
    for (auto &[id, room] : m_rooms) {
        std::erase_if(room.promises, [now](RealTime made) { return now - made > promiseTime; });
        const bool isOpen = room.listing.build == request.build
                            && room.seatsSpokenFor() < maxPlayers
                            && std::ranges::count(request.avoid, room.listing.code) == 0;
        if (isOpen && (!best || appealOf(room) > appealOf(*best)))
            best = &room;
    }
    if (best) {
        best->promises.push_back(now);
        return Found{best->listing.code};
    }

    std::erase_if(m_openers, [now](const Opener &each) { return now - each.since > promiseTime; });
    if (std::ranges::count(m_openers, request.build, &Opener::build) > 0)
        return Refused{Cause::AskAgain};
    if (!mayHost)
        return Refused{Cause::NoOpenSeat};
    if (m_openers.size() < maxOpeners)
        m_openers.push_back({request.build, now});
    return OpenARoom();
}

} // namespace hrd::net::gateway

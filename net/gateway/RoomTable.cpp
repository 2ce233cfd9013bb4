#include "net/gateway/RoomTable.h"

#include <algorithm>
#include <utility>

namespace hrd::net::gateway {

RoomTable::RoomTable(const std::vector<RoomRecord> &stored, ShortCodes &shortCodes, RealTime now)
    : m_shortCodes(shortCodes)
    , m_graceEnds(now + graceTime)
{
    for (const RoomRecord &record : stored) {
        Room &room = add(record);
        room.absentSince = now;
        setRoutes(room, record.routes);
        if (!record.shortCode.empty())
            shortCodes.restore(record.shortCode, record.id);
    }
}

RoomTable::Room *RoomTable::find(const std::string &id)
{
    const auto found = m_rooms.find(id);
    return found == m_rooms.end() ? nullptr : &found->second;
}

const RoomTable::Room *RoomTable::ofRoute(const std::string &route) const
{
    const auto found = m_routes.find(route);
    return found == m_routes.end() ? nullptr : found->second;
}

RoomTable::Room &RoomTable::add(RoomRecord record)
{
    Room &room = m_rooms[record.id];
    setRoutes(room, {});
    room.record = std::move(record);
    room.record.routes.clear();
    return room;
}

void RoomTable::setRoutes(Room &room, const std::vector<std::string> &routes)
{
    for (const std::string &route : std::exchange(room.record.routes, {}))
        m_routes.erase(route);
    for (const std::string &route : routes) {
        if (!route.empty() && m_routes.emplace(route, &room).second)
            room.record.routes.push_back(route);
    }
}

void RoomTable::remove(std::string id)
{
    Room &room = m_rooms.at(id);
    setRoutes(room, {});
    m_shortCodes.retire(room.record.shortCode);
    m_rooms.erase(id);
    m_changed.insert(std::move(id));
}

bool RoomTable::evict(const std::string &opener)
{
    const Room *oldest = nullptr;
    for (const auto &[id, room] : m_rooms) {
        if (!room.connection && (opener.empty() || room.record.opener == opener)
            && (!oldest || room.absentSince < oldest->absentSince))
            oldest = &room;
    }
    if (oldest)
        remove(oldest->record.id);
    return oldest != nullptr;
}

void RoomTable::expire(RealTime now)
{
    for (auto next = m_rooms.begin(); next != m_rooms.end();) {
        if (const Room &room = (next++)->second;
            !room.connection && now - room.absentSince > absentLife)
            remove(room.record.id);
    }
}

Reply RoomTable::claim(const Claim &claim, const std::string &key, RealTime now)
{
    Room *room = find(claim.roomId);
    if (!room || std::ranges::count(room->record.successors, key) == 0)
        return Refused{Cause::NotListed};
    RoomRecord &record = room->record;
    if (room->grantedAt && now - *room->grantedAt < grantLife)
        return key == record.holder ? Reply(Granted{record.epoch}) : Refused{Cause::AskAgain};
    if (room->connection || now < m_graceEnds)
        return Refused{Cause::AskAgain};

    std::erase_if(room->bids, [now](const auto &each) { return now - each.second.at > claimLife; });
    if (room->bids.empty())
        room->firstBidAt = now;
    // No seat has seen an epoch that was never granted.
    room->bids[key] = {std::min(claim.epoch, record.epoch), claim.seq, now};
    const auto best = std::ranges::max_element(room->bids, {}, [](const auto &each) {
        return std::pair(each.second.epoch, each.second.seq);
    });
    if (now - room->firstBidAt < claimWindow || best->first != key)
        return Refused{Cause::AskAgain};

    record.epoch += 1;
    record.holder = key;
    room->grantedAt = now;
    room->bids.clear();
    noteChanged(*room);
    m_moved.push_back(record.id);
    return Granted{record.epoch};
}

std::set<std::string> RoomTable::takeChanged()
{
    return std::exchange(m_changed, {});
}

std::vector<std::string> RoomTable::takeMoved()
{
    return std::exchange(m_moved, {});
}

} // namespace hrd::net::gateway

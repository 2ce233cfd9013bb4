#include "game/run/RoomState.h"

#include "game/core/Overloaded.h"
#include "game/run/Feed.h"

#include <algorithm>

namespace hrd::game {

namespace {

void foldPresence(RoomState &room, const Presence &event)
{
    const auto seat = std::ranges::find(room.roster.players, event.player, &Seat::id);
    if (seat != room.roster.players.end())
        seat->presence = event.state;
    // Nobody is held in a finished run for a player who is not there.
    if (event.state == PresenceState::Left || event.state == PresenceState::Away)
        std::erase(room.playingOn, event.player);
}

void replaceRun(RoomState &room, std::optional<RunState> run)
{
    room.run = std::move(run);
    room.feed.clear();
    room.playingOn.clear();
}

} // namespace

const Seat *RoomState::seat(PlayerId id) const
{
    const auto found = std::ranges::find(roster.players, id, &Seat::id);
    return found == roster.players.end() ? nullptr : &*found;
}

std::vector<PlayerId> RoomState::notReady() const
{
    std::vector<PlayerId> ids;
    for (const Seat &each : roster.players) {
        if (!each.ready && each.id != roster.host)
            ids.push_back(each.id);
    }
    return ids;
}

void apply(RoomState &room, const Entry &entry)
{
    room.seq = entry.seq;
    room.time = entry.time;
    if (room.run)
        apply(*room.run, entry.event);
    addToFeed(room, entry.event);
    std::visit(Overloaded{[&](const Roster &event) { room.roster = event; },
                          [&](const Setup &event) { room.setup = event; },
                          [&](const Waiting &event) { room.waiting = event; },
                          [&](const Presence &event) { foldPresence(room, event); },
                          [&](const StartRun &event) { replaceRun(room, runFrom(event)); },
                          [&](const BackToLobby &) { replaceRun(room, std::nullopt); },
                          [&](const OrderChange &event) {
                              std::ranges::stable_sort(
                                  room.roster.players, {}, [&](const Seat &seat) {
                                      return std::ranges::find(event.order, seat.id);
                                  });
                          },
                          [&](const PlayOn &event) {
                              if (room.seat(event.player)
                                  && std::ranges::count(room.playingOn, event.player) == 0)
                                  room.playingOn.push_back(event.player);
                          },
                          []<typename T>(const T &) { static_assert(!isOnlyForTheRoom<T>); }},
               entry.event);
}

} // namespace hrd::game

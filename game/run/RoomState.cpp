#include "game/run/RoomState.h"

#include "game/core/Overloaded.h"

#include <algorithm>

namespace hrd::game {

namespace {

void addLine(RoomState &room, PlayerId player, FeedLine line)
{
    const Seat *seat = room.seat(player);
    if (!seat)
        return;
    line.name = seat->name;
    line.slot = seat->slot;
    if (room.feed.size() >= maxFeed)
        room.feed.erase(room.feed.begin());
    room.feed.push_back(std::move(line));
}

void foldPresence(RoomState &room, const Presence &event)
{
    const auto seat = std::ranges::find(room.roster.players, event.player, &Seat::id);
    if (seat == room.roster.players.end())
        return;
    if (event.state == PresenceState::Left)
        addLine(room, event.player, {.kind = FeedKind::Left});
    else if (event.state == PresenceState::Away)
        addLine(room, event.player, {.kind = FeedKind::Away});
    else if (event.state == PresenceState::Here && seat->presence == PresenceState::Away)
        addLine(room, event.player, {.kind = FeedKind::Back});
    seat->presence = event.state;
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
    std::visit(
        Overloaded{
            [&](const Roster &event) { room.roster = event; },
            [&](const Setup &event) { room.setup = event; },
            [&](const Waiting &event) { room.waiting = event; },
            [&](const Presence &event) { foldPresence(room, event); },
            [&](const StartRun &event) {
                room.run = runFrom(event);
                room.feed.clear();
            },
            [&](const BackToLobby &) {
                room.run.reset();
                room.feed.clear();
            },
            [&](const PlayerJoins &event) {
                addLine(room, event.player.seat.id, {.kind = FeedKind::Joined});
            },
            [&](const CallPaid &event) {
                addLine(room, event.player, {.kind = FeedKind::CalledIt, .amount = event.coins});
            },
            [&](const PlayFeed &event) {
                addLine(room, event.batter,
                        {.outcome = event.outcome,
                         .verdict = event.verdict,
                         .distanceFt = event.distanceFt,
                         .amount = event.points});
            },
            [&](const ShopAction &event) {
                if (const Seat *receiver = room.seat(event.to))
                    addLine(
                        room, event.player,
                        {.kind = FeedKind::Gift, .amount = event.gift, .other = receiver->name});
            },
            [&](const TrickUsed &event) {
                addLine(room, event.batter, {.kind = FeedKind::Trick, .card = event.trickId});
            },
            [&](const TrickThrown &event) {
                if (const Seat *receiver = room.seat(event.to))
                    addLine(
                        room, event.player,
                        {.kind = FeedKind::Throw, .other = receiver->name, .card = event.trickId});
            },
            [](const auto &) {}},
        entry.event);
}

} // namespace hrd::game

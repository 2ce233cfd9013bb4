#include "game/run/Feed.h"

#include "game/core/Overloaded.h"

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

/// For something that one player does with another.
void addLine(RoomState &room, PlayerId player, PlayerId other, FeedLine line)
{
    if (const Seat *seat = room.seat(other)) {
        line.other = seat->name;
        addLine(room, player, std::move(line));
    }
}

void addPresence(RoomState &room, const Presence &event)
{
    const Seat *seat = room.seat(event.player);
    if (event.state == PresenceState::Left)
        addLine(room, event.player, {.kind = FeedKind::Left});
    else if (event.state == PresenceState::Away)
        addLine(room, event.player, {.kind = FeedKind::Away});
    else if (event.state == PresenceState::Here && seat && seat->presence == PresenceState::Away)
        addLine(room, event.player, {.kind = FeedKind::Back});
}

void addPlay(RoomState &room, const PlayFeed &play)
{
    const bool isEncore = room.run && room.run->turnOrNone().start.encore;
    addLine(room, play.batter,
            {.kind = isEncore ? FeedKind::Encore : FeedKind::Play,
             .outcome = play.outcome,
             .verdict = play.verdict,
             .distanceFt = play.distanceFt,
             .amount = isEncore ? std::max(play.coins, 0) : play.points});
    if (play.perfectBucket)
        addLine(room, play.batter, {.kind = FeedKind::PerfectBucket});
}

} // namespace

void addToFeed(RoomState &room, const Event &event)
{
    using enum FeedKind;
    std::visit(
        Overloaded{
            [&](const Presence &each) { addPresence(room, each); },
            [&](const PlayerJoins &each) { addLine(room, each.player.seat.id, {.kind = Joined}); },
            [&](const CallPaid &each) {
                addLine(room, each.player, {.kind = CalledIt, .amount = each.coins});
            },
            [&](const PlayFeed &each) { addPlay(room, each); },
            [&](const ShopAction &each) {
                addLine(room, each.player, each.to, {.kind = Gift, .amount = each.gift});
            },
            [&](const TrickUsed &each) {
                addLine(room, each.batter, {.kind = Trick, .card = each.trickId});
            },
            [&](const TrickThrown &each) {
                addLine(room, each.player, each.to, {.kind = Throw, .card = each.trickId});
            },
            [&](const game::Catch &each) {
                if (each.caught)
                    addLine(room, each.chance.player, {.kind = FeedKind::Catch});
            },
            [&](const SwapAnswer &each) {
                if (const SwapOffer &offer = each.offer; each.accepted)
                    addLine(room, offer.player, offer.to, {.kind = Swap, .card = offer.give});
            },
            [&](const game::Pledge &each) {
                if (each.coins > 0)
                    addLine(room, each.player,
                            {.kind = FeedKind::Pledge, .amount = each.coins, .card = each.workId});
            },
            [&](const WorkBuilt &each) {
                if (!each.workId.empty())
                    addLine(room, room.roster.host, {.kind = Work, .card = each.workId});
            },
            [](const auto &) {}},
        event);
}

} // namespace hrd::game

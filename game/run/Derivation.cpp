#include "game/run/Derivation.h"

#include "game/core/Overloaded.h"
#include "game/run/CoopRules.h"
#include "game/run/ExtraInnings.h"
#include "game/run/Gates.h"
#include "game/run/NewRun.h"
#include "game/run/RunKinds.h"

#include <algorithm>
#include <set>

namespace hrd::game {

namespace {

using Decisions = std::vector<std::vector<Event>>;

/// Whether a seat differs from what it was only as its player can make it.
bool isLegalEdit(const RoomState &room, const Seat &before, Seat after)
{
    if (!room.liveRun()) {
        static_cast<Entrant &>(after) = before;
        after.ready = before.ready;
        after.vote = before.vote;
    }
    if (!room.run)
        after.presence = before.presence;
    after.assist = before.assist;
    return after == before;
}

bool isLegalRoster(const RoomState &room, const Roster &roster)
{
    const bool seatsAreOpen = !room.run || room.run->phase == Phase::Shop;
    std::set<PlayerId> ids;
    std::set<int> slots;
    for (const Seat &seat : roster.players) {
        const Seat *before = room.seat(seat.id);
        const bool isLegal =
            before ? isLegalEdit(room, *before, seat)
                   : seatsAreOpen && seat.id != nobody && !(room.run && room.run->player(seat.id));
        if (!isLegal || !ids.insert(seat.id).second || !slots.insert(seat.slot).second)
            return false;
    }
    return (roster.host == nobody || ids.contains(roster.host))
           && std::ranges::all_of(room.roster.players, [&](const Seat &seat) {
                  return ids.contains(seat.id) || seat.presence == PresenceState::Left;
              });
}

/// The events that a room logs at its players' request or by its own clock, and the rules do not
/// compute.
bool isLegalRoomEvent(const Content &content, const RoomState &room, const Event &event)
{
    return std::visit(
        Overloaded{
            [&](const Roster &roster) { return isLegalRoster(room, roster); },
            [&](const Presence &presence) { return room.seat(presence.player) != nullptr; },
            [&](const Setup &setup) {
                return isPlayable(content, setup) && (!room.run || setup.isSameRunAs(room.setup));
            },
            [&](const BackToLobby &) { return room.run && !room.liveRun(); },
            [&](const PlayOn &each) { return offersExtraInnings(room) && room.seat(each.player); },
            [&](const TimeCall &call) { return room.liveRun() && room.seat(call.player); },
            [](const Waiting &) { return true; },
            // The rules compute this one too: see startsOfARun().
            [](const StartRun &) { return false; },
            []<typename T>(const T &) {
                static_assert(!isOnlyForTheRoom<T>);
                return false;
            }},
        event);
}

Decisions startsOfARun(const Content &content, const RoomState &room, const StartRun &start)
{
    const std::vector<Seat> &seats = room.roster.players;
    if (offersExtraInnings(room) && !room.playingOn.empty())
        return {startExtraInnings(content, *room.run, seats)};
    if (room.run || seats.empty())
        return {};
    const RunSetup drawn{
        .runId = start.setup.runId, .seed = start.setup.seed, .ranked = start.setup.ranked};
    return {{newRun(content, setupFor(content, drawn, room.setup, seats, start.setup.rules().date),
                    seats)}};
}

/// The command that could have led to an event. Who sent it is left open.
std::optional<Command> commandBehind(const RunState &run, const Event &event)
{
    using Found = std::optional<Command>;
    const Turn &turn = run.turnOrNone();
    return std::visit(
        Overloaded{
            [&](const PlayFeed &) -> Found { return AtBatTake{turn.start.turn, turn.pitches}; },
            [&](const RoundStart &start) -> Found { return PlayBall{run.inning, start.dareId}; },
            [&](const IntroProgress &) -> Found { return IntroDone(); },
            [&](const ReadyState &) -> Found { return ShopReady{run.inning}; },
            [&](const ShopAction &deal) -> Found {
                return ShopRequest{run.inning, deal.action, deal.itemId,
                                   deal.to,    deal.gift,   deal.place};
            },
            [](const TrickUsed &used) -> Found {
                return UseTrick{used.turn, used.move, used.trickId, used.thrown};
            },
            []<typename T>(const T &each) -> Found {
                if constexpr (std::is_constructible_v<Command, T>)
                    return each;
                else
                    return std::nullopt;
            }},
        event);
}

Decisions decisionsInARun(const Content &content, const RoomState &room, const Entry &entry)
{
    const RunState &run = *room.run;
    const CoopRules rules(content);
    Decisions decisions{rules.followUp(run)};
    const std::optional<Command> command = commandBehind(run, entry.event);
    for (const Seat &seat : room.roster.players) {
        if (command)
            decisions.push_back(rules.decide(run, seat.id, *command).events);
        if (run.phase == Phase::Shop && !run.player(seat.id))
            decisions.push_back(lateJoin(content, run, seat));
    }
    if ((run.phase == Phase::Intro || run.phase == Phase::Shop)
        && entry.time >= room.waiting.deadline.value_or(Instant::max()))
        decisions.push_back({timeoutOf(run)});
    return decisions;
}

} // namespace

std::vector<Event> decisionStartingWith(const Content &content, const RoomState &room,
                                        const Entry &entry)
{
    if (isLegalRoomEvent(content, room, entry.event))
        return {entry.event};
    Decisions decisions;
    if (room.liveRun())
        decisions = decisionsInARun(content, room, entry);
    else if (const auto *start = std::get_if<StartRun>(&entry.event); start)
        decisions = startsOfARun(content, room, *start);
    for (std::vector<Event> &events : decisions) {
        if (!events.empty() && events.front() == entry.event)
            return std::move(events);
    }
    return {};
}

} // namespace hrd::game

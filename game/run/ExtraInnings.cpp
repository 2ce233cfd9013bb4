#include "game/run/ExtraInnings.h"

#include "game/run/Dares.h"
#include "game/run/NewRun.h"
#include "game/run/Shop.h"

#include <algorithm>

namespace hrd::game {

bool offersExtraInnings(const RoomState &room)
{
    return room.run && !room.liveRun() && room.run->won() && room.run->rules().paid;
}

std::vector<PlayerId> undecidedOnExtraInnings(const RoomState &room)
{
    std::vector<PlayerId> ids;
    for (const Seat &seat : room.roster.players) {
        if (!room.playingOn.empty() && !seat.bot && seat.isIn()
            && std::ranges::count(room.playingOn, seat.id) == 0)
            ids.push_back(seat.id);
    }
    return ids;
}

std::vector<Event> startExtraInnings(const Content &content, const RunState &won,
                                     const std::vector<Seat> &seats)
{
    Ruleset rules = won.rules();
    rules.extends = won.setup.runId;
    rules.paid = rules.soloRecords = rules.intro = false;
    StartRun start{.setup = won.setup,
                   .families = won.families,
                   .carriedOver = CarriedOver{won.inning, won.outsLeft, won.lastTurn, won.works,
                                              won.assisted, won.hits, won.bestPlay}};
    start.setup.runId += "-x";
    start.setup.ruleset = std::move(rules);
    start.innings = buildMap(content, start.setup, maxInnings);
    offerDares(start.innings, content, start.setup, won.pool);
    std::ranges::copy(won.innings, start.innings.begin());

    // A run that is over folds nothing, so only the roster knows who has come or gone since.
    for (Player player : won.players) {
        const auto seat = std::ranges::find(seats, player.seat.id, &Seat::id);
        player.seat.presence = seat == seats.end() ? PresenceState::Left : seat->presence;
        if (seat == seats.end()) {
            player.seat.unlocks.clear();
        } else {
            player.seat.unlocks = seat->unlocks;
            player.seat.assist = seat->assist;
            start.order.push_back(seat->id);
        }
        start.players.push_back(std::move(player));
    }
    std::vector<Event> events = openShops(content, runFrom(start));
    events.emplace(events.begin(), std::move(start));
    return events;
}

} // namespace hrd::game

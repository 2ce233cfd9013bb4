#include "game/run/RunState.h"

#include <algorithm>

namespace hrd::game {

const Player *RunState::player(PlayerId id) const
{
    const auto found =
        std::ranges::find(players, id, [](const Player &each) { return each.seat.id; });
    return found == players.end() ? nullptr : &*found;
}

Player *RunState::player(PlayerId id)
{
    const auto found =
        std::ranges::find(players, id, [](const Player &each) { return each.seat.id; });
    return found == players.end() ? nullptr : &*found;
}

const Turn &RunState::turnOrNone() const
{
    static const Turn none;
    return turn ? *turn : none;
}

std::vector<PlayerId> RunState::playersIn() const
{
    std::vector<PlayerId> ids;
    for (const Player &each : players) {
        if (each.seat.isIn())
            ids.push_back(each.seat.id);
    }
    return ids;
}

PlayerId RunState::nextUp(PlayerId previous) const
{
    const Player *last = player(previous);
    const std::size_t first = last ? std::size_t(last - players.data()) + 1 : 0;
    for (std::size_t step = 0; step < players.size(); ++step) {
        if (const Seat &seat = players[(first + step) % players.size()].seat; seat.isIn())
            return seat.id;
    }
    return nobody;
}

int RunState::inningsCleared() const
{
    return int(std::ranges::count_if(innings, &Inning::cleared));
}

Points RunState::totalScore() const
{
    Points total = 0;
    for (const Inning &each : innings)
        addCapped(total, each.score);
    return total;
}

Lane laneOf(double bearingDeg)
{
    constexpr double halfLaneDeg = 15;
    if (bearingDeg < -halfLaneDeg)
        return Lane::Left;
    return bearingDeg > halfLaneDeg ? Lane::Right : Lane::Centre;
}

RunState runFrom(const StartRun &event)
{
    return {.setup = event.setup,
            .innings = event.innings,
            .players = event.players,
            .families = event.families};
}

} // namespace hrd::game

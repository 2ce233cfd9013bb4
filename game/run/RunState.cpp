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

std::vector<PlayerId> RunState::battingOrder() const
{
    const Player *last = player(lastTurn.batter);
    const std::size_t first = last ? std::size_t(last - players.data()) + 1 : 0;
    std::vector<PlayerId> ids;
    for (std::size_t step = 0; step < players.size(); ++step) {
        const Seat &seat = players[(first + step) % players.size()].seat;
        if (seat.presence != PresenceState::Left)
            ids.push_back(seat.id);
    }
    return ids;
}

int RunState::featCount(PlayerId id, std::string_view featId) const
{
    const auto found = std::ranges::find_if(
        feats, [&](const FeatCount &each) { return each.player == id && each.featId == featId; });
    return found == feats.end() ? 0 : found->count;
}

int RunState::inningsOffScreen() const
{
    constexpr int stride = 3;
    return std::clamp(((inning - 1) / stride - 1) * stride, 0,
                      std::max(inningCount() - standardInnings, 0));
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
    RunState run{.setup = event.setup,
                 .innings = event.innings,
                 .players = event.players,
                 .families = event.families};
    if (const std::optional<CarriedOver> &won = event.carriedOver) {
        run.phase = Phase::Shop;
        run.inning = won->inning;
        run.outsLeft = won->outsLeft;
        run.lastTurn = won->lastTurn;
        run.works = won->works;
        run.assisted = won->assisted;
        run.hits = won->hits;
        run.bestPlay = won->bestPlay;
    }
    return run;
}

} // namespace hrd::game

#include "game/run/BoxScores.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hrd::game {

Honour honourOf(const RunState &run, const Player &player)
{
    const auto leadsIn = [&](auto statistic) {
        const auto own = player.box.*statistic;
        const auto beatsIt = [&](const Player &other) { return other.box.*statistic > own; };
        return own > 0 && std::ranges::none_of(run.players, beatsIt);
    };
    if (leadsIn(&BoxScore::points))
        return Honour::Mvp;
    constexpr std::array honours{std::pair(Honour::MoonShot, &BoxScore::longestFt),
                                 std::pair(Honour::TableSetter, &BoxScore::singles),
                                 std::pair(Honour::SweetSpot, &BoxScore::perfects),
                                 std::pair(Honour::Slugger, &BoxScore::homeRuns),
                                 std::pair(Honour::FreeSwinger, &BoxScore::swings)};
    for (const auto &each : honours) {
        if (leadsIn(each.second))
            return each.first;
    }
    return Honour::TeamSpirit;
}

std::vector<const Player *> playersInResults(const RunState &run)
{
    const auto stayed = [](const Player *player) {
        return player->seat.presence != PresenceState::Left;
    };
    std::vector<const Player *> rows;
    for (const Player &player : run.players) {
        if (stayed(&player) || player.box != BoxScore())
            rows.push_back(&player);
    }
    std::ranges::stable_partition(rows, stayed);
    return rows;
}

} // namespace hrd::game

#pragma once

#include "game/run/Rewards.h"
#include "tests/Namespace.h"

namespace hrd::test {

/// A player some hours in, with a full leaderboard, a few things bought and points for more.
[[nodiscard]] inline Profile veteran(const Content &content, const std::string &name)
{
    Profile profile{.metaPoints = 640,
                    .bestSoloScore = 1'284'650,
                    .runs = 37,
                    .wins = 9,
                    .homeRuns = 1268,
                    .longestFt = 547};
    for (std::size_t each = 0; each < 4; ++each)
        profile.batters.push_back(
            {content.batters.at(each).id, std::array{1240, 9000, 380, 45}.at(each)});
    profile.unlocks = {content.batters.at(3).id, content.cosmetics.front().id,
                       content.cosmetics.back().id};
    profile.cosmetics = {content.cosmetics.back().id};
    profile.maps = {{content.parks.at(0).id, Difficulty::Rookie, true, 342'180},
                    {content.parks.at(0).id, Difficulty::Pro, true, 1'284'650},
                    {content.parks.at(0).id, Difficulty::Legend, false, 48'920},
                    {content.parks.at(1).id, Difficulty::Rookie, true, 401'335},
                    {content.parks.at(2).id, Difficulty::Rookie, false, 96'410}};
    for (std::size_t rank = 0; rank < leaderboardRows; ++rank)
        profile.leaderboard.push_back(
            {.name = name,
             .batterId = content.batters.at(rank % 4).id,
             .parkId = content.parks.at(rank % 3).id,
             .difficulty = rank % 3 == 0 ? Difficulty::Pro : Difficulty::Rookie,
             .seed = Seed(4'000'000'007U / (1 + rank * rank)),
             .score = profile.bestSoloScore / int(1 + 3 * rank),
             .inningsCleared = std::min(standardInnings, 11 - int(rank))});
    return profile;
}

} // namespace hrd::test

#pragma once

#include "game/run/Profile.h"
#include "game/run/RunState.h"

namespace hrd::game {

inline constexpr std::size_t leaderboardRows = 10;
inline constexpr std::size_t rememberedRuns = 1000;

struct OpenedMap
{
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    bool operator==(const OpenedMap &) const = default;
};

/// What one player got for one run.
struct Award
{
    int metaPoints = 0;
    int xp = 0;
    /// Their own, not the team's.
    int homeRuns = 0;
    std::string batterId;
    int xpBefore = 0;
    std::vector<OpenedMap> opened;
    bool newBest = false;
    /// From 1, if the run made the leaderboard.
    std::optional<int> rank;
};

/// Pays a finished run into a player's profile. Nothing, if the run did not reach its end, has paid
/// before, or was not theirs to the end.
std::optional<Award> payOut(const Content &content, Profile &profile, const RunState &run,
                            PlayerId player);

} // namespace hrd::game

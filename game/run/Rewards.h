#pragma once

#include "game/run/Profile.h"
#include "game/run/RunState.h"

namespace hrd::game {

inline constexpr std::size_t leaderboardRows = 10;
inline constexpr std::size_t rememberedRuns = 1000;
/// What an inning scores beyond its goal pays meta points only up to this.
inline constexpr Points maxPaidBeyondGoal = 200'000;

/// A park and a difficulty that a win has unlocked.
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
    /// The player's own home runs, not the team's.
    int homeRuns = 0;
    std::string batterId;
    int xpBefore = 0;
    std::vector<OpenedMap> opened;
    bool newBest = false;
    /// From 1, if the run made the leaderboard.
    std::optional<int> rank;
    /// The ids of the feats earned.
    std::vector<std::string> feats;
    /// The league that the win has opened, or 0.
    int openedLeague = 0;
    /// It was the day's first try, and so is the one that counts.
    bool dailyCounted = false;
    bool firstChallengeWin = false;
    /// It is for extra innings, which pay nothing. `newBest` then says that none has gone as far.
    bool extraInnings = false;
};

/// Pays a finished run into a player's profile. Returns nothing if the run is not over, does
/// not count or has paid before, or if the player left it. `today` dates it in the history.
std::optional<Award> payOut(const Content &content, Profile &profile, const RunState &run,
                            PlayerId player, const std::string &today = {});

} // namespace hrd::game

#pragma once

#include "game/content/Content.h"
#include "game/run/Player.h"

namespace hrd::game {

/// The XP that a player has earned with one batter.
struct BatterXp
{
    std::string batterId;
    int xp = 0;
    bool operator==(const BatterXp &) const = default;
};

/// How far a player has come in one park on one difficulty, alone or in a team.
struct MapRecord
{
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    bool won = false;
    Points bestScore = 0;
    bool operator==(const MapRecord &) const = default;
};

/// One of the player's best solo runs.
struct LeaderboardRow
{
    std::string name;
    std::string batterId;
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    Seed seed = 0;
    Points score = 0;
    int inningsCleared = 0;
    bool operator==(const LeaderboardRow &) const = default;

    [[nodiscard]] bool won() const { return inningsCleared >= standardInnings; }
};

/// What a player keeps from run to run.
struct Profile
{
    int metaPoints = 0;
    Points bestSoloScore = 0;
    std::vector<BatterXp> batters;
    std::vector<MapRecord> maps;
    /// The batters, items and cosmetics bought with meta points.
    std::vector<std::string> unlocks;
    std::string batterId;
    /// At most one for each slot.
    std::vector<std::string> cosmetics;
    /// Solo runs, best first.
    std::vector<LeaderboardRow> leaderboard;
    int runs = 0;
    int wins = 0;
    int homeRuns = 0;
    int longestFt = 0;
    /// The latest runs that have paid, so that none pays twice.
    std::vector<std::string> paidRuns;
    bool operator==(const Profile &) const = default;

    [[nodiscard]] int xpOf(std::string_view batter) const;
    [[nodiscard]] const MapRecord *record(std::string_view parkId, Difficulty difficulty) const;
    [[nodiscard]] bool owns(const auto &definition) const
    {
        return definition.unlockCost == 0 || hasUnlocked(definition.id);
    }
    [[nodiscard]] bool hasUnlocked(std::string_view id) const;
};

/// A batter's level, and their progress toward the next.
struct Level
{
    int level = 1;
    /// XP gained since this level, and what the next one takes: 0 at the cap.
    int xpInto = 0;
    int xpForNext = 0;
};

[[nodiscard]] Level levelAt(const Content &content, int xp);

/// Beating a park opens the next park, and the next difficulty there.
[[nodiscard]] bool isOpen(const Content &content, const Profile &profile, std::string_view parkId,
                          Difficulty difficulty);

/// Spends meta points on a batter, an item or a cosmetic. False if it is owned, or costs too much.
bool unlock(const Content &content, Profile &profile, const std::string &id);

/// Puts on an owned cosmetic in place of any other of its slot, or takes it off if it is worn.
void toggleCosmetic(const Content &content, Profile &profile, const std::string &id);

[[nodiscard]] Entrant entrantOf(const Content &content, const Profile &profile, std::string name,
                                bool assist);

} // namespace hrd::game

#pragma once

#include "game/content/Content.h"
#include "game/run/Events.h"

#include <algorithm>
#include <optional>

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

/// The best that a player has done on one difficulty, in any park.
struct DifficultyRecord
{
    Difficulty difficulty = Difficulty::Rookie;
    /// The highest league won.
    int league = 0;
    /// The most innings cleared in a run that went to extra innings, and that run's score.
    int inningsCleared = 0;
    Points score = 0;
    bool operator==(const DifficultyRecord &) const = default;
};

/// How near a player has come to a feat that they have not earned: over all runs if it is a
/// career's, and otherwise in their best run.
struct FeatRecord
{
    std::string featId;
    int count = 0;
    bool operator==(const FeatRecord &) const = default;
};

/// A run that a player has finished.
struct PastRun
{
    RunSetup setup;
    /// The UTC day on which it ended.
    std::string endedOn;
    Points score = 0;
    /// The outs left after each inning that was cleared, extra innings included.
    std::vector<int> outsLeft;
    int players = 1;
    bool assisted = false;
    std::string batterId;
    /// The ids of the player's bat, items and special balls at its end.
    std::vector<std::string> build;
    bool operator==(const PastRun &) const = default;

    [[nodiscard]] int inningsCleared() const { return int(outsLeft.size()); }
    [[nodiscard]] bool won() const { return inningsCleared() >= standardInnings; }
};

/// A player's first try at one day's run, which is the one that counts.
struct DailyTry
{
    std::string date;
    std::string runId;
    /// Absent until it is over, and for good if it was given up.
    std::optional<PastRun> result;
    bool operator==(const DailyTry &) const = default;
};

/// What a player keeps from run to run.
struct Profile
{
    int metaPoints = 0;
    Points bestSoloScore = 0;
    std::vector<BatterXp> batters;
    std::vector<MapRecord> maps;
    /// What has been bought with meta points, the feats earned, and the cards that those opened.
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
    std::vector<DifficultyRecord> difficulties;
    std::vector<FeatRecord> feats;
    /// The ids of the challenges won.
    std::vector<std::string> challenges;
    /// These two hold the latest, oldest first.
    std::vector<DailyTry> dailies;
    std::vector<PastRun> history;
    /// The ids of the cards that the player has seen in a run, sorted.
    std::vector<std::string> met;
    /// The names of the hints that have been shown.
    std::vector<std::string> hints;
    bool operator==(const Profile &) const = default;

    [[nodiscard]] int xpOf(std::string_view batter) const;
    [[nodiscard]] const MapRecord *record(std::string_view parkId, Difficulty difficulty) const;
    [[nodiscard]] DifficultyRecord recordOn(Difficulty difficulty) const;
    [[nodiscard]] const DailyTry *dailyOn(std::string_view date) const;
    [[nodiscard]] int countOf(const Feat &feat) const;
    [[nodiscard]] bool owns(const auto &definition) const
    {
        bool isOpen = true;
        if constexpr (requires { definition.unlockCost; })
            isOpen = definition.unlockCost == 0;
        if constexpr (requires { definition.feat; })
            isOpen = isOpen && (definition.feat.empty() || hasUnlocked(definition.feat));
        return isOpen || hasUnlocked(definition.id);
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

/// Beating a park opens the next park on Rookie and Pro, and beating it on Pro opens Legend there.
[[nodiscard]] bool isOpen(const Content &content, const Profile &profile, std::string_view parkId,
                          Difficulty difficulty);

/// The highest league that is open on a difficulty: a win there opens the first, and a win in each
/// opens the next.
[[nodiscard]] int openLeagues(const Content &content, const Profile &profile,
                              Difficulty difficulty);

/// Calls `visit(card)` for each item, bat, ball and trick.
void forEachKitCard(const Content &content, auto visit)
{
    std::ranges::for_each(content.items, visit);
    std::ranges::for_each(content.bagBalls, visit);
    std::ranges::for_each(content.tricks, visit);
}

/// Whether the id is one that Entrant::unlocks may hold.
[[nodiscard]] bool isUnlockForARun(const Content &content, std::string_view id);

/// Spends meta points on a batter, an item or a cosmetic. False if it is owned, or costs too much.
bool unlock(const Content &content, Profile &profile, const std::string &id);

/// Puts on an owned cosmetic in place of any other of its slot, or takes it off if it is worn.
void toggleCosmetic(const Content &content, Profile &profile, const std::string &id);

[[nodiscard]] Entrant entrantOf(const Content &content, const Profile &profile, std::string name,
                                bool assist);

} // namespace hrd::game

#pragma once

#include "game/run/Profile.h"
#include "game/run/RunState.h"

#include <string>
#include <vector>

// What a profile keeps of its runs, besides their pay.
namespace hrd::game {

inline constexpr std::size_t rememberedHistory = 100;
inline constexpr std::size_t rememberedDailies = 60;
inline constexpr std::size_t maxMet = 10'000;

/// Marks a daily run as its day's first try, unless that day has had one.
void noteDailyTry(Profile &profile, const RunState &run);

/// The ids of the cards that a player can see in the run now: the team's, their own offers, the
/// pitcher, the dares and the works.
[[nodiscard]] std::vector<std::string> cardsInView(const RunState &run, PlayerId player);
void noteMet(Profile &profile, const std::vector<std::string> &ids);

/// The player's count toward a feat, as it will be once the run has paid.
[[nodiscard]] int countWithRun(const Profile &profile, const RunState &run, PlayerId player,
                               const Feat &feat);

/// Adds a finished run's deeds to the player's feats, and opens the cards of those that are now
/// earned. Returns their ids.
std::vector<std::string> earnFeats(const Content &content, Profile &profile, const RunState &run,
                                   PlayerId player);

/// Adds a finished run to the history. Extra innings replace the run that they extend.
const PastRun &addToHistory(Profile &profile, const RunState &run, const Player &player,
                            const std::string &today);

} // namespace hrd::game

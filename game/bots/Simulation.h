#pragma once

#include "game/bots/Bot.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"

#include <functional>

namespace hrd::game {

/// One seat of a simulated team.
struct SimulatedSeat
{
    Skill skill = Skill::Average;
    Strategy strategy = Strategy::Sensible;
    bool assist = false;
    /// Empty for the first batter.
    std::string batterId;
    bool operator==(const SimulatedSeat &) const = default;
};

/// A batch of runs. Run n has the same seed in every trial, so trials differ only in their
/// settings.
struct Trial
{
    std::vector<SimulatedSeat> team;
    Difficulty difficulty = Difficulty::Pro;
    /// Empty for the first park.
    std::string parkId;
    Seed seed = 1;
    int runs = 1000;
    /// Without it, the shop is a new profile's.
    bool allUnlocked = false;
    double goalScale = 1;
    /// An item or a bat that every seat starts with; only the first, if it works on the whole team.
    std::string giftId;
    /// Every seat holds the gift to the end. With no gift, it holds a blank that fills a slot.
    bool keepsGift = false;
    /// A family that every run stocks, and that every bot prefers.
    std::string familyId;
    /// As in Setup. The runs of a day differ only in the bots' errors.
    int league = 0;
    std::string date;
    std::string challengeId;
    /// A team that wins plays on.
    bool extraInnings = false;
    bool operator==(const Trial &) const = default;
};

/// The time that a player is assumed to spend in each shop, on each free pick or reward there, and
/// on the map.
inline constexpr Millis choiceAllowance = std::chrono::seconds(15);
inline constexpr Millis shopAllowance = std::chrono::seconds(30);
inline constexpr Millis mapAllowance = std::chrono::seconds(5);
/// What a swap or a trick adds to the rest before a pitch.
inline constexpr Millis moveAllowance{400};

/// A run that bots played to its end.
struct SimulatedRun
{
    RunState state;
    /// How long it would have taken in the window.
    Millis length{};
    std::vector<Millis> turns;
    /// From the end of a player's turn to the start of their next in the same inning.
    std::vector<Millis> waits;
    /// For each seat, with those of encores.
    std::vector<int> pitches;
    int inningsInWhichAllBatted = 0;
    /// How they ended, if they were played. The figures above are without them.
    std::optional<RunState> extraInnings;
};

/// The trial's run of that number, before its first pitch.
[[nodiscard]] RunState startOf(const Content &content, const Trial &trial, int number);

/// Plays the trial's run of that number through CoopRules, and calls `watch` with every event.
[[nodiscard]] SimulatedRun simulateRun(const Content &content, const Trial &trial, int number,
                                       const std::function<void(const Event &)> &watch = {});

/// Plays on from the map or the shop, until the run is over or the shop opens after `lastInning`.
[[nodiscard]] RunState playOn(const Content &content, const Trial &trial, RunState run,
                              int lastInning);

/// The trial's run of that number in the shop after `inning`, reached against half of each goal.
/// Nothing if the bots lose even so.
[[nodiscard]] std::optional<RunState> shopAfter(const Content &content, const Trial &trial,
                                                int number, int inning);

} // namespace hrd::game

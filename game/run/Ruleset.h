#pragma once

#include "game/core/Ids.h"

#include <string>

namespace hrd::game {

/// The kind of run that a player asks for. It names a Ruleset, and decides nothing by itself.
enum class Mode { Coop, Solo, Practice };

/// Everything that differs between kinds of run. The defaults are co-op's. A new kind of run, such
/// as a challenge, is a new value of this struct, and a new rule is a new field.
struct Ruleset
{
    /// How many innings must be cleared to win.
    int innings = standardInnings;
    /// Other people may join: the run starts from a lobby and returns to it, and players may call
    /// TIME.
    bool multiplayer = true;
    /// The run starts as soon as one player has a seat.
    bool startsAtOnce = false;
    /// Each inning starts without anyone pressing PLAY BALL.
    bool autoPlayBall = false;
    /// The match intro and the first batter's walk-up are shown.
    bool intro = true;
    /// The room waits for a player only up to a time limit.
    bool timeLimits = true;
    /// There are no outs and no goal, so the first turn never ends.
    bool endless = false;
    /// Shops may offer items that need teammates, once there is a teammate.
    bool teamItems = true;
    /// The run is saved as it goes, so that it can be continued.
    bool saved = true;
    /// A replay is recorded.
    bool recorded = true;
    /// The end of the run pays meta points and XP, and opens parks.
    bool paid = true;
    /// The score counts for the player's best, and for the leaderboard if RunSetup::ranked.
    bool soloRecords = false;
    /// Whoever has not batted in a cleared inning gets a few balls before the shop.
    bool encore = false;
    /// Dares and ballpark works come late, so that a first run shows one new thing at a time.
    bool firstRun = false;
    /// From 1. At 0 there are no handicaps.
    int league = 0;
    /// The UTC day of a daily run, as YYYY-MM-DD, and the id of its twist.
    std::string date;
    std::string twistId;
    std::string challengeId;
    /// Everyone plays this batter at level 1, every card is open, and a seat's draws go by its
    /// slot. So the run is the same whoever plays it.
    std::string batterId;
    /// In extra innings, the id of the run that was won.
    std::string extends;
    bool operator==(const Ruleset &) const = default;

    /// Neither a daily run nor a challenge.
    [[nodiscard]] bool isOrdinary() const { return batterId.empty(); }
    [[nodiscard]] bool isExtraInnings() const { return !extends.empty(); }
    /// Whether its end changes a profile, if only its feats and records.
    [[nodiscard]] bool counts() const { return paid || isExtraInnings(); }
};

/// The only function that turns a Mode into rules. It also gives the rules of saves and replays
/// that carry no Ruleset, so an existing mode's answer must not change.
[[nodiscard]] const Ruleset &rulesetFor(Mode mode);

} // namespace hrd::game

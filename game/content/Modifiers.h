#pragma once

#include "game/content/Definitions.h"
#include "game/content/Tuning.h"

#include <string>
#include <vector>

namespace hrd::game {

/// Rules that hold for the whole team until the run ends: a league's handicap, a daily run's twist,
/// a challenge or a ballpark work.
struct Modifier : Card
{
    std::vector<Perk> perks;
    /// Multiplies every goal. A work comes too late to do so.
    double goalScale = 1;
};

/// A target that a work puts in the stands.
struct WorkTarget
{
    double bearingDeg = 0;
    double addMult = 0;
};

/// Something that the team pays for together, and builds in the park.
struct Work : Modifier
{
    std::string art;
    Colour colour{};
    /// Its price is this many coins for each player.
    int share = 1;
    std::vector<WorkTarget> targets;
    Structure structure = Structure::Porch;
    /// Where that stands, beyond the wall.
    double bearingDeg = 0;
};

/// A run with a set kit and set rules.
struct Challenge : Modifier
{
    std::string parkId;
    Difficulty difficulty = Difficulty::Pro;
    std::string batterId;
    /// The bat, items, balls and tricks that every player starts with, in place of the batter's.
    std::vector<std::string> kit;
    /// The ids of the families that its shops stock. With none, they are drawn as usual.
    std::vector<std::string> families;
};

} // namespace hrd::game

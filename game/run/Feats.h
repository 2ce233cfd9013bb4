#pragma once

#include "game/content/Content.h"
#include "game/run/Facts.h"
#include "game/run/RunState.h"

#include <string>
#include <string_view>
#include <vector>

// Notices deeds as they happen, for feats and dares. A run only counts them: a profile earns its
// feats when the run is paid.
namespace hrd::game {

/// Something that has happened to one player.
struct Happening
{
    const RunState &run;
    const Seat &seat;
    const Facts &facts;
    Occasion occasion = Occasion::Play;
    /// The id of the bag's ball that was pitched.
    std::string_view ball;
};

[[nodiscard]] Occasion occasionOf(Outcome outcome);

[[nodiscard]] bool isDeed(const Deed &deed, const Happening &happening);

/// The ids of the feats that it brings nearer: those that the player has neither earned nor done
/// often enough in this run.
[[nodiscard]] std::vector<std::string> featsOf(const Content &content, const Happening &happening);

/// Adds a FeatProgress, if the occasion brings any feat nearer. It must not be a play.
void addFeatProgress(std::vector<Event> &events, const Content &content, const RunState &run,
                     const Player &player, Occasion occasion);

} // namespace hrd::game

#pragma once

#include "game/bots/ApproachSearch.h"

#include <map>

namespace hrd::game {

/// The approach that suits the team's builds, the park and the pitcher of the present inning.
[[nodiscard]] Choice chooseApproach(const Content &content, const RunState &run,
                                    const Player &batter, const Bot &bot);

/// Bats for a bot. It settles on an approach at its first pitch of each inning, and again when
/// a boss's rule goes off or comes back.
class BotBatter
{
public:
    BotBatter(const Content &content, Bot bot);

    /// The PocketSwap or UseTrick that it wants before the next pitch, which the rules will accept.
    /// Fold it and ask again, until there is none. `run` must be between the bot's pitches.
    [[nodiscard]] std::optional<Command> nextMove(const RunState &run);

    /// Plans the swing at `pitch`, which must be the pitch in flight.
    [[nodiscard]] SwingPlan planSwing(const RunState &run, const Pitch &pitch);

private:
    [[nodiscard]] Approach approachIn(const RunState &run);
    [[nodiscard]] bool mayPartWithATrick(const RunState &run, const Player &me) const;
    [[nodiscard]] const TrickValue &valueIn(const RunState &run, const Trick &trick);

    const Content &m_content;
    Bot m_bot;
    /// The run and the inning that the rest is for, and whether the boss's rule was off.
    std::tuple<std::string, int, bool> m_chosenFor;
    Choice m_choice;
    std::map<const Trick *, TrickValue> m_tricks;
};

} // namespace hrd::game

#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RunState.h"

namespace hrd::game {

/// The rules of a run, for one player or four. They decide without changing anything: the room logs
/// what they return, and the batter's machine folds it into a copy.
class CoopRules
{
public:
    explicit CoopRules(const Content &content);

    [[nodiscard]] Decision decide(const RunState &run, PlayerId sender,
                                  const Command &command) const;

    /// What the run does next by itself, such as starting a turn or opening a gate. Fold these and
    /// ask again, until there are none.
    [[nodiscard]] std::vector<Event> followUp(const RunState &run) const;

private:
    [[nodiscard]] Decision playBall(const RunState &run, const PlayBall &command) const;

    const Content *m_content;
};

} // namespace hrd::game

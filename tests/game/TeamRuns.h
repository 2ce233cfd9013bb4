#pragma once

#include "tests/support/TeamContent.h"
#include "tests/support/TestRun.h"

#include <cmath>

namespace hrd::test {

inline constexpr PlayerId ann{0};
inline constexpr PlayerId bob{1};
inline constexpr PlayerId cat{2};
inline constexpr PlayerId dan{3};
using PlayerIds = std::vector<PlayerId>;

/// No goal is in reach, and nobody has a glove until they place one.
[[nodiscard]] inline Content teamRules(int goal = 1'000'000)
{
    Content content = calmTeamContent(goal);
    content.tuning.glove.sections.clear();
    return content;
}

[[nodiscard]] inline TestRun teamOf(int players, const Setup &choices = {},
                                    Content content = teamRules())
{
    return {std::move(content), std::vector(std::size_t(players), Entrant{"Player"}), choices};
}

/// Sends what the batter sends once TURN OVER has shown.
inline void endTurn(TestRun &test)
{
    test.send(test.run().batter(), TurnEnd{.turn = test.run().turnOrNone().start.turn});
}

/// Clears the inning with a real home run, and ends the turn.
inline PlayFeed hitTheGoal(TestRun &test)
{
    test.stepUp();
    test.run().current().goal = test.run().current().score + 1;
    PlayFeed play = test.bat();
    endTurn(test);
    return play;
}

/// The section in which the next pitch would land.
[[nodiscard]] inline int sectionOfNextHit(TestRun test, const Stroke &stroke = {})
{
    return int(std::lround(test.bat(stroke).bearingDeg.value() / sectionWidthDeg))
           + sectionCount / 2;
}

} // namespace hrd::test

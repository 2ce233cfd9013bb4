#pragma once

#include "tests/support/TeamContent.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// A room with encores, works and dares, in which "Second" holds a glove that every home run to
/// centre field goes into.
struct TeamRoom : TestRoom
{
    TeamRoom(const Names &players, Stage stage, int goal, const RoomOptions &options = {})
        : TestRoom(rules(goal), options)
    {
        for (const std::string &name : players)
            join(name).pressReady();
        playTo(stage);
    }

    [[nodiscard]] static Content rules(int goal)
    {
        Content content = calmTeamContent(goal);
        content.tuning.glove.widthDeg = 30;
        content.tuning.glove.sections = {0, sectionCount / 2, 0, 0};
        return content;
    }

    /// True if the condition comes true just then, and no sooner.
    [[nodiscard]] bool happensAfter(Millis time, const std::function<bool()> &condition)
    {
        advance(time - Millis(200));
        const bool early = condition();
        advance(Millis(400));
        return !early && condition();
    }

    void waitFor(WaitKind kind)
    {
        runUntil([&] { return state().waiting.kind == kind; });
    }
};

} // namespace hrd::test

#pragma once

#include "game/run/PlayTimes.h"
#include "tests/shell/ShellSuite.h"

namespace hrd::test {

inline bool waitForPitch(Shell &shell)
{
    return shell.waitUntil(
        [&] { return shell.me().client().turn() && shell.me().client().turn()->pitch(); });
}

/// Until that long before the moment that sends the pitch to centre field.
inline void waitUntilBeforeIdeal(Shell &shell, Millis before)
{
    const TurnDriver &turn = *shell.me().client().turn();
    const Millis wait =
        turn.windUpStart() + idealSwingAt(*turn.pitch()) - before - shell.session()->now();
    const Millis step = std::exchange(shell.room().step, Millis(1));
    shell.wait(wait);
    shell.room().step = step;
}

inline void startBatting(Shell &shell)
{
    shell.host({"Sam"});
    shell.playTo(Stage::Batting);
}

/// Sam bats first.
inline void startOnDeck(Shell &shell)
{
    shell.join({"Sam"});
    shell.playTo(Stage::Batting);
}

} // namespace hrd::test

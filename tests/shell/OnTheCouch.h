#pragma once

#include "tests/shell/AtThePlate.h"

namespace hrd::test {

/// Presses ADD PLAYER HERE in the lobby, and returns the new seat.
inline PlayerId addPlayerHere(Shell &shell)
{
    shell.click("ADD PLAYER HERE");
    return shell.session()->localSeats().back();
}

/// Whoever is up flies out, until it is that player's turn and they have the window.
inline void bringUp(Shell &shell, PlayerId player)
{
    while (shell.room().batter().id() != player) {
        TestPeer &batter = shell.room().batter();
        batter.bat(Try::FlyOut);
        shell.room().runUntil([&] { return !batter.client().turn(); });
    }
    shell.room().runUntil([&] { return shell.session()->client().turn() != nullptr; });
}

inline bool showAgreesWithTheRoom(Shell &shell)
{
    return shell.session()->show().state().run == shell.room().state().run;
}

} // namespace hrd::test

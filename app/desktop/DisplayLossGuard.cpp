#include "app/desktop/DisplayLossGuard.h"

#include "app/process/Process.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace hrd::app {

namespace {

// An exit handler can capture nothing.
std::atomic<bool> isGuarding = false;

void endAtOnce()
{
    if (!isGuarding)
        return;
    // Not through the queue of lines, whose thread would not get to it.
    std::fputs("The display has gone.\n", stderr);
    std::_Exit(int(ExitStatus::DisplayLost));
}

} // namespace

DisplayLossGuard::DisplayLossGuard()
{
    isGuarding = true;
    coverLoadedLibraries();
}

DisplayLossGuard::~DisplayLossGuard()
{
    isGuarding = false;
}

void DisplayLossGuard::coverLoadedLibraries()
{
    // Handlers and static destructors run from the last to the first.
    std::atexit(endAtOnce);
}

} // namespace hrd::app

#include "app/sdl/SdlSubsystem.h"

#include <SDL.h>

#include <mutex>

namespace hrd::app {

namespace {

std::mutex startAndStop;

} // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flag)
    : m_flag(flag)
{
    const std::scoped_lock lock(startAndStop);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is Qt's, so SDL cannot tell whether it has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // On Windows, SDL would otherwise wait for that window to tell it of new pads.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    m_running = SDL_InitSubSystem(flag) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    const std::scoped_lock lock(startAndStop);
    if (m_running)
        SDL_QuitSubSystem(m_flag);
}

} // namespace hrd::app

#pragma once

#include <cstdint>

namespace hrd::app {

/// Keeps one part of SDL running. Sound and pads each start theirs on their own thread, and both
/// parts stand on SDL's event queue, whose count of users SDL does not guard.
class SdlSubsystem
{
public:
    /// `flag` is one of SDL_INIT_*.
    explicit SdlSubsystem(std::uint32_t flag);
    ~SdlSubsystem();
    SdlSubsystem(const SdlSubsystem &) = delete;
    SdlSubsystem &operator=(const SdlSubsystem &) = delete;

    /// If not, SDL_GetError() says why.
    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    std::uint32_t m_flag;
    bool m_running = false;
};

} // namespace hrd::app

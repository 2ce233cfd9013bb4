#pragma once

#include <cstdint>

namespace hrd::app {

/// Keeps one SDL subsystem initialised, and starts and stops it under a lock. Sound and pads do so
/// on different threads, and both use SDL's event queue, whose reference count is not thread-safe.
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

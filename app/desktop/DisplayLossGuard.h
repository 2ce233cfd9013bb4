#pragma once

#include <QtGlobal>

namespace hrd::app {

/// When the X server goes, as at logging out, Qt and Xlib call exit(). That destroys static objects
/// under the threads that draw and play sound, which then crash or hang. While this exists, exit()
/// ends the process at once instead. Nothing is lost, since a run is saved as it is played.
class DisplayLossGuard
{
public:
    DisplayLossGuard();
    ~DisplayLossGuard();
    Q_DISABLE_COPY_MOVE(DisplayLossGuard)

    /// Static objects that were made after the guard are destroyed before it acts. Call this once
    /// the graphics and sound libraries have been loaded.
    static void coverLoadedLibraries();
};

} // namespace hrd::app

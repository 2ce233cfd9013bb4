#include "app/desktop/Display.h"

#include <xcb/xcb.h>

#include <memory>

namespace hrd::app {

QString displayProblem()
{
    // Kept open: a bare X server resets when its last client goes, and would turn Qt away.
    static const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection(
        xcb_connect(nullptr, nullptr), &xcb_disconnect);
    if (xcb_connection_has_error(connection.get()) == 0)
        return {};
    const QString display = qEnvironmentVariable("DISPLAY");
    return "Home Run Derby needs an X11 or XWayland display, and "
           + (display.isEmpty() ? "DISPLAY is not set." : "\"" + display + "\" cannot be opened.");
}

} // namespace hrd::app

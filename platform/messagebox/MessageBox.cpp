#include "platform/messagebox/MessageBox.h"

#include <xcb/xcb.h>

#include <array>
#include <cstdlib>
#include <iomanip>
#include <memory>
#include <sstream>
#include <vector>

namespace hrd::platform {

namespace {

/// Every X server has this font built in.
constexpr std::string_view fontName = "fixed";
constexpr int letterWidth = 6;
constexpr int lineHeight = 18;
constexpr int columns = 72;
constexpr int margin = 24;
constexpr std::string_view title = "Home Run Derby";

std::vector<std::string> linesOf(const std::string &text)
{
    std::vector<std::string> lines(1);
    std::istringstream words(text);
    for (std::string word; words >> std::setw(columns) >> word; lines.back() += word + ' ') {
        if (lines.back().size() + word.size() > columns)
            lines.emplace_back();
    }
    lines.insert(lines.end(), {"", "Press any key, or click, to close this."});
    return lines;
}

xcb_window_t openWindow(xcb_connection_t *server, const xcb_screen_t &screen, int lineCount)
{
    const int width = columns * letterWidth + 2 * margin;
    const int height = lineCount * lineHeight + 2 * margin;
    const xcb_window_t window = xcb_generate_id(server);
    const std::array<std::uint32_t, 2> values{screen.white_pixel,
                                              XCB_EVENT_MASK_EXPOSURE | XCB_EVENT_MASK_KEY_PRESS
                                                  | XCB_EVENT_MASK_BUTTON_PRESS};
    xcb_create_window(server, XCB_COPY_FROM_PARENT, window, screen.root,
                      std::int16_t((screen.width_in_pixels - width) / 2),
                      std::int16_t((screen.height_in_pixels - height) / 2), width, height, 0,
                      XCB_WINDOW_CLASS_INPUT_OUTPUT, screen.root_visual,
                      XCB_CW_BACK_PIXEL | XCB_CW_EVENT_MASK, values.data());
    xcb_change_property(server, XCB_PROP_MODE_REPLACE, window, XCB_ATOM_WM_NAME, XCB_ATOM_STRING, 8,
                        title.size(), title.data());
    xcb_map_window(server, window);
    return window;
}

xcb_gcontext_t makePen(xcb_connection_t *server, const xcb_screen_t &screen)
{
    const xcb_font_t font = xcb_generate_id(server);
    xcb_open_font(server, font, fontName.size(), fontName.data());
    const xcb_gcontext_t pen = xcb_generate_id(server);
    const std::array<std::uint32_t, 3> values{screen.black_pixel, screen.white_pixel, font};
    xcb_create_gc(server, pen, screen.root, XCB_GC_FOREGROUND | XCB_GC_BACKGROUND | XCB_GC_FONT,
                  values.data());
    return pen;
}

} // namespace

bool runMessageBox(const std::string &text)
{
    const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection(
        xcb_connect(nullptr, nullptr), &xcb_disconnect);
    xcb_connection_t *server = connection.get();
    if (xcb_connection_has_error(server) != 0)
        return false;
    const xcb_screen_t &screen = *xcb_setup_roots_iterator(xcb_get_setup(server)).data;
    const std::vector<std::string> lines = linesOf(text);
    const xcb_window_t window = openWindow(server, screen, int(lines.size()));
    const xcb_gcontext_t pen = makePen(server, screen);

    for (;;) {
        xcb_flush(server);
        // The desktop's close button ends the connection, and then there is no event.
        const std::unique_ptr<xcb_generic_event_t, decltype(&std::free)> event(
            xcb_wait_for_event(server), &std::free);
        const unsigned type = event ? event->response_type & 0x7FU : XCB_KEY_PRESS;
        if (type == XCB_KEY_PRESS || type == XCB_BUTTON_PRESS)
            return true;
        for (int baseline = margin + 12; const std::string &line : lines) {
            xcb_image_text_8(server, std::uint8_t(line.size()), window, pen, margin,
                             std::int16_t(baseline), line.data());
            baseline += lineHeight;
        }
    }
}

} // namespace hrd::platform

#pragma once

#include <string>

namespace hrd::platform {

/// Shows the text until a key, a click or the desktop closes it. False if there is no X display.
/// SDL's box would do, but it needs X fonts that many desktops no longer install.
[[nodiscard]] bool runMessageBox(const std::string &text);

} // namespace hrd::platform

#pragma once

namespace hrd::app {

/// Makes the fonts that are compiled in known by their family names. Calls after the first do
/// nothing. False if the system has refused one.
bool loadFonts();

} // namespace hrd::app

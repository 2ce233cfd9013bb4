#pragma once

#include "app/input/InputAction.h"
#include "platform/desktop/Keyboard.h"

#include <QString>

namespace hrd::app {

/// What a prompt calls a button. A key's name comes from the layout that is in use.
[[nodiscard]] QString buttonName(InputButton button, const platform::Keyboard &keyboard);

} // namespace hrd::app

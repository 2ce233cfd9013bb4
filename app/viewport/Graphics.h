#pragma once

#include "app/viewport/Viewport.h"

#include <QString>

namespace hrd::app {

/// Chooses the window system and the kind of OpenGL. Call it before making the QGuiApplication.
void prepareGraphics();

/// One sentence on why this machine cannot draw the game, or nothing if it can. Call it after
/// making the QGuiApplication and before opening a window, which would abort without OpenGL.
[[nodiscard]] QString graphicsProblem();

/// Low on a software renderer, Medium on a GPU built into the processor, and otherwise High.
[[nodiscard]] Viewport::Quality suggestedQuality();

} // namespace hrd::app

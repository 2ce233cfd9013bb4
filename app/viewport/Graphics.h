#pragma once

#include <QString>

#include <memory>

namespace hrd::app {

class OgreRuntime;

/// Chooses the window system and the kind of OpenGL. Call it before making the QGuiApplication.
void prepareGraphics();

/// One sentence on why this machine cannot draw the game, or nothing if it can. Call it after
/// making the QGuiApplication and before opening a window, which would abort without OpenGL.
[[nodiscard]] QString graphicsProblem();

/// Ogre, kept running for the viewports that follow, or one sentence on why it cannot run.
struct GraphicsStart
{
    std::shared_ptr<OgreRuntime> ogre;
    QString problem;
};

/// Checks graphicsProblem(), and then starts Ogre.
[[nodiscard]] GraphicsStart startGraphics();

} // namespace hrd::app

#pragma once

#include <QString>

#include <map>
#include <string>

// The window system, and how Qt and Ogre reach OpenGL through it.
namespace hrd::platform {

/// One sentence on why no window can be opened, or nothing. Qt would abort instead, so call this
/// before making the QGuiApplication.
[[nodiscard]] QString displayProblem();

/// Makes Qt use the window system and the OpenGL binding that Ogre was built for. Call it before
/// making the QGuiApplication.
void selectWindowSystem();

/// How to get OpenGL on this system, as the end of a sentence.
[[nodiscard]] QString graphicsAdvice();

/// Shows `text` in a plain box that needs no OpenGL and no QGuiApplication. On Linux the box
/// outlives the process, so a script that waits for the exit status is not held up.
void showMessageBox(const QString &text);

/// The path of Ogre's OpenGL 3 plugin.
[[nodiscard]] std::string ogreRenderPlugin();

/// What else Ogre must be told on this system to adopt the OpenGL context that is current.
[[nodiscard]] std::map<std::string, std::string> ogreContextOptions();

} // namespace hrd::platform

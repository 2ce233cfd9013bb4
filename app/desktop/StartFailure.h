#pragma once

#include <QGuiApplication>
#include <QString>

#include <memory>

class QQuickView;

// What a player is told when this computer lacks something that the game needs.
namespace hrd::app {

/// Prints the sentence, and shows it in a box if neither a terminal nor a script (--json) would
/// show it. Returns the exit status.
int reportStartFailure(const QString &sentence, bool json);

/// Where Qt would abort because it cannot load its plugin for the window system, this reports a
/// start failure and exits. `argc` must outlive the application.
[[nodiscard]] std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv, bool json);

/// A sentence that names a missing plugin of Qt's, or fonts that cannot be used; or nothing.
[[nodiscard]] QString installationProblem();

/// A sentence that names the missing part of Qt Quick, if the window could not load its screens.
[[nodiscard]] QString screensProblem(const QQuickView &window);

} // namespace hrd::app

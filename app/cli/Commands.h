#pragma once

#include "app/process/Process.h"

#include <QStringList>

// The commands of `hrd`. Each takes the arguments after its name, and may throw UsageError,
// FileError, ListenError, GatewayError or NatsError.
namespace hrd::app {

[[nodiscard]] ExitStatus serveCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus botCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus watchCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus edgeCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus gatewayCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus roomsCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus simulateCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus lanCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus flightCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus replayCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus profileCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus protocolCommand(const QStringList &arguments);
[[nodiscard]] ExitStatus contentCommand(const QStringList &arguments);

} // namespace hrd::app

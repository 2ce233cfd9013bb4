#pragma once

#include <QObject>

#include <functional>

// What both programs do as a process.
namespace hrd::app {

enum class ExitStatus {
    Done = 0,
    BadInput = 2,
    NotConnected = 3,
    RoomEnded = 4,
};

/// Sends spdlog's and Qt's messages to standard error. SPDLOG_LEVEL=debug shows more.
void logToStandardError();

/// Raises the soft limit to the hard one, since each connection is a file.
void raiseFileLimit();

/// Calls `handle` from the event loop on SIGINT or SIGTERM, for as long as `context` lives. A
/// second signal ends the process at once.
void onTermination(QObject &context, const std::function<void()> &handle);

} // namespace hrd::app

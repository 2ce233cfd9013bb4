#pragma once

#include <QObject>

#include <functional>

// The exit statuses, logging and signal handling that both programs share.
namespace hrd::app {

enum class ExitStatus {
    Done = 0,
    DisplayLost = 1,
    BadInput = 2,
    NotConnected = 3,
    RoomEnded = 4,
};

/// Sends spdlog's and Qt's messages to standard error. SPDLOG_LEVEL=debug shows more.
void logToStandardError();

/// Calls `handle` from the event loop on SIGINT, SIGTERM or SIGHUP, for as long as `context` lives.
/// A second SIGINT or SIGTERM ends the process at once.
void onTermination(QObject &context, const std::function<void()> &handle);

} // namespace hrd::app

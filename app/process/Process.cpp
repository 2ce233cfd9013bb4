#include "app/process/Process.h"

#include <QSocketNotifier>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <sys/eventfd.h>
#include <sys/resource.h>

namespace hrd::app {

namespace {

/// A signal handler may do little more than write to a file.
int terminationEvent()
{
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

} // namespace

void logToStandardError()
{
    spdlog::set_default_logger(spdlog::stderr_color_mt("hrd"));
    spdlog::set_pattern("%H:%M:%S %^%l%$: %v");
    spdlog::cfg::load_env_levels();
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext & /*context*/, const QString &message) {
            // Outside a desktop session Qt warns of a runtime folder that the game never uses.
            const bool isChatter =
                type == QtDebugMsg || type == QtInfoMsg || message.startsWith("QStandardPaths:");
            const auto level = isChatter              ? spdlog::level::debug
                               : type == QtWarningMsg ? spdlog::level::warn
                                                      : spdlog::level::err;
            spdlog::log(level, "{}", message.toStdString());
        });
}

void raiseFileLimit()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void onTermination(QObject &context, const std::function<void()> &handle)
{
    auto *notifier = new QSocketNotifier(terminationEvent(), QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, handle] {
        notifier->setEnabled(false);
        handle();
    });

    struct sigaction action = {};
    action.sa_handler = [](int /*number*/) { eventfd_write(terminationEvent(), 1); };
    action.sa_flags = int(SA_RESETHAND) | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

} // namespace hrd::app

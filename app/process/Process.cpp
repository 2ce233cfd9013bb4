#include "app/process/Process.h"

#include "app/process/Output.h"
#include "platform/system/StandardStreams.h"
#include "platform/system/Termination.h"

#include <QSocketNotifier>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <mutex>

namespace hrd::app {

namespace {

/// Sends the log through printErrorLine(). spdlog's own sinks wait for the reader.
class ErrorLineSink : public spdlog::sinks::base_sink<std::mutex>
{
protected:
    void sink_it_(const spdlog::details::log_msg &message) override
    {
        spdlog::memory_buf_t formatted;
        formatter_->format(message, formatted);
        std::string line(formatted.data(), formatted.size());
        if (m_isColoured && message.level >= spdlog::level::warn) {
            line.insert(message.color_range_end, "\033[m");
            line.insert(message.color_range_start,
                        message.level == spdlog::level::warn ? "\033[1;33m" : "\033[1;31m");
        }
        line.erase(line.find_last_not_of("\r\n") + 1);
        printErrorLine(std::move(line));
    }

    void flush_() override {}

private:
    bool m_isColoured = platform::isTerminal(platform::Stream::Error);
};

void logQtMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type == QtFatalMsg) {
        // Qt aborts next, before a queued line would be written.
        std::ignore =
            platform::writeToStream(platform::Stream::Error, message.toStdString() + '\n');
        return;
    }
    // Outside a desktop session Qt warns of a runtime folder that the game never uses.
    const bool isDetail =
        type == QtDebugMsg || type == QtInfoMsg || message.startsWith("QStandardPaths:");
    const auto level = isDetail               ? spdlog::level::debug
                       : type == QtWarningMsg ? spdlog::level::warn
                                              : spdlog::level::err;
    spdlog::log(level, "{}", message.toStdString());
}

} // namespace

void logToStandardError()
{
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("hrd", std::make_shared<ErrorLineSink>()));
    spdlog::set_pattern("%H:%M:%S %^%l%$: %v");
    spdlog::cfg::load_env_levels();
    qInstallMessageHandler(logQtMessage);
}

void onTermination(QObject &context, const std::function<void()> &handle)
{
    auto *notifier =
        new QSocketNotifier(platform::catchTerminationRequests(), QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, handle] {
        notifier->setEnabled(false);
        handle();
    });
}

} // namespace hrd::app

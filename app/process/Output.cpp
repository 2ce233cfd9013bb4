#include "app/process/Output.h"

#include "app/process/LineQueue.h"
#include "platform/system/StandardStreams.h"
#include "platform/system/Termination.h"

#include <fmt/core.h>

#include <atomic>
#include <mutex>
#include <stdexcept>
#include <tuple>

namespace hrd::app {

namespace {

using platform::Stream;

// The streams belong to the whole process, and so do their queues. These are null unless a
// BackgroundOutput lives.
std::mutex queuesMutex;
std::unique_ptr<LineQueue> outputQueue;
std::unique_ptr<LineQueue> errorQueue;
std::atomic<bool> outputIsJson = false;

std::error_code writeOrQueue(Stream stream, std::string line)
{
    line += '\n';
    {
        const std::scoped_lock lock(queuesMutex);
        if (const auto &queue = stream == Stream::Output ? outputQueue : errorQueue) {
            queue->push(std::move(line));
            return {};
        }
    }
    return platform::writeToStream(stream, line);
}

std::unique_ptr<LineQueue> queueFor(Stream stream)
{
    return std::make_unique<LineQueue>(
        [stream](const std::string &line) { return !platform::writeToStream(stream, line); },
        [stream](std::int64_t count) {
            const std::string number = std::to_string(count);
            return stream == Stream::Output && outputIsJson
                       ? R"({"count":)" + number + R"(,"event":"linesLost"})" + '\n'
                       : "[Lines lost here: " + number + "]\n";
        },
        BackgroundOutput::capacityBytes);
}

void waitForReader(LineQueue &queue)
{
    using namespace std::chrono_literals;
    while (!platform::terminationWasRequested()) {
        if (queue.waitUntilEmpty(100ms))
            return;
    }
    std::ignore = queue.waitUntilEmpty(1s);
}

} // namespace

void printLine(std::string line)
{
    if (const std::error_code error = writeOrQueue(Stream::Output, std::move(line)))
        throw std::runtime_error("Standard output cannot be written (" + error.message() + ").");
}

void printJsonText(std::string object)
{
    outputIsJson = true;
    printLine(std::move(object));
}

void printErrorLine(std::string line)
{
    // There is nowhere left to report a failure.
    std::ignore = writeOrQueue(Stream::Error, std::move(line));
}

void printProgress(const std::string &text)
{
    std::ignore = platform::writeToStream(Stream::Error, text + '\r');
}

void printProblem(const std::string &sentence)
{
    printErrorLine("hrd: " + sentence);
}

BackgroundOutput::BackgroundOutput()
{
    platform::surviveClosedPipes();
    const std::scoped_lock lock(queuesMutex);
    outputQueue = queueFor(Stream::Output);
    errorQueue = queueFor(Stream::Error);
}

BackgroundOutput::~BackgroundOutput()
{
    waitForReader(*outputQueue);
    if (const std::int64_t lost = outputQueue->linesNotWritten(); lost > 0)
        printProblem(fmt::format("Standard output did not take every line. Lines lost: {}", lost));
    waitForReader(*errorQueue);

    const std::scoped_lock lock(queuesMutex);
    outputQueue.reset();
    errorQueue.reset();
}

} // namespace hrd::app

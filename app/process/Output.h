#pragma once

#include <string>

// Standard output and standard error. All that the programs print goes through here. Each function
// adds the line's end, and any thread may call it.
namespace hrd::app {

/// Without a BackgroundOutput it waits for the reader, and throws std::runtime_error if the line
/// cannot be written.
void printLine(std::string line);
/// The same for a JSON object. After one, lost lines are reported in JSON too.
void printJsonText(std::string object);

void printErrorLine(std::string line);
/// Without a line's end, for a counter that overwrites itself. Not under a BackgroundOutput.
void printProgress(const std::string &text);
/// An error line with the command's name in front.
void printProblem(const std::string &sentence);

/// While one lives, printing never waits and never fails: lines are queued, and each stream is
/// written by a thread of its own. It is for a process that hosts or is in a room, which must go on
/// when nobody reads its output. There can be one at a time.
class BackgroundOutput
{
public:
    /// What is kept for each stream. Past it, the oldest lines are lost.
    static constexpr std::size_t capacityBytes = 8 << 20;

    BackgroundOutput();
    /// Waits for the readers to take what is left. Once the process has been asked to end, it gives
    /// each a second. Then it says on standard error how many lines were lost.
    ~BackgroundOutput();
    BackgroundOutput(const BackgroundOutput &) = delete;
    BackgroundOutput &operator=(const BackgroundOutput &) = delete;
};

} // namespace hrd::app

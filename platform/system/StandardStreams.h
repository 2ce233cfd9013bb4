#pragma once

#include <string_view>
#include <system_error>

namespace hrd::platform {

enum class Stream { Output, Error };

/// Writes all of `bytes`, and waits for as long as the reader needs. It takes no lock of the C
/// library's, so the process can exit while another thread waits here.
[[nodiscard]] std::error_code writeToStream(Stream stream, std::string_view bytes);

[[nodiscard]] bool isTerminal(Stream stream);

/// Gives a program with a window the terminal that it was started from, if there is one.
void attachToTerminal();

/// Makes a write to a closed pipe return an error. By default it ends the process.
void surviveClosedPipes();

} // namespace hrd::platform

#include "platform/system/StandardStreams.h"

#include <windows.h>

#include <string>

namespace hrd::platform {

namespace {

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::error_code lastError()
{
    return {int(GetLastError()), std::system_category()};
}

/// A console would read bytes in its own code page, which is not UTF-8.
std::error_code writeToConsole(HANDLE console, std::string_view utf8)
{
    std::wstring text(utf8.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, utf8.data(), int(utf8.size()), text.data(),
                                           int(text.size()));
    if (DWORD written = 0; !WriteConsoleW(console, text.data(), DWORD(length), &written, nullptr))
        return lastError();
    return {};
}

} // namespace

std::error_code writeToStream(Stream stream, std::string_view bytes)
{
    const HANDLE handle = handleOf(stream);
    // A program that was started from the desktop has no streams.
    if (!handle || handle == INVALID_HANDLE_VALUE)
        return {};
    if (isTerminal(stream))
        return writeToConsole(handle, bytes);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (!WriteFile(handle, bytes.data(), DWORD(bytes.size()), &written, nullptr))
            return lastError();
    }
    return {};
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    if (!GetConsoleMode(handleOf(stream), &mode))
        return false;
    // The log's colours are escape sequences.
    SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    return true;
}

void attachToTerminal()
{
    const HANDLE output = handleOf(Stream::Output);
    const HANDLE error = handleOf(Stream::Error);
    const bool isOutputRedirected = GetFileType(output) != FILE_TYPE_UNKNOWN;
    const bool isErrorRedirected = GetFileType(error) != FILE_TYPE_UNKNOWN;
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (isOutputRedirected)
        SetStdHandle(STD_OUTPUT_HANDLE, output);
    if (isErrorRedirected)
        SetStdHandle(STD_ERROR_HANDLE, error);
}

// Windows sends no signal for one.
void surviveClosedPipes() {}

} // namespace hrd::platform

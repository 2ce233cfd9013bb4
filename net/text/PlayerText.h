#pragma once

#include <string>
#include <vector>

// Players' own text, in UTF-8. It stays as typed, but for what could reorder or break a screen.
namespace hrd::net {

inline constexpr int maxNameLength = 20;
inline constexpr int maxChatLength = 200;

/// Without control characters, and cut between whole characters to fit both limits. Empty if there
/// is nothing to see in it.
[[nodiscard]] std::string cleanText(const std::string &typed, int maxCharacters,
                                    std::size_t maxBytes);
/// A name with nothing to see in it becomes "Player".
[[nodiscard]] std::string cleanName(const std::string &typed);

[[nodiscard]] std::string cleanChat(const std::string &typed);

/// A clean name, with a number after it if it looks like one of `taken`.
[[nodiscard]] std::string distinctName(const std::string &typed,
                                       const std::vector<std::string> &taken);

} // namespace hrd::net

#pragma once

#include <string>
#include <vector>

// Players' own text, in UTF-8. It is kept as typed, except for characters that could reorder or
// break the display.
namespace hrd::net {

inline constexpr int maxNameLength = 20;
inline constexpr int maxChatLength = 200;

/// Without control characters, and cut between whole characters to fit both limits. Empty if it has
/// no visible character.
[[nodiscard]] std::string cleanText(const std::string &typed, int maxCharacters,
                                    std::size_t maxBytes);
/// A name with no visible character becomes "Player".
[[nodiscard]] std::string cleanName(const std::string &typed);

[[nodiscard]] std::string cleanChat(const std::string &typed);

/// A clean name, with a number after it if it looks like one of `taken`.
[[nodiscard]] std::string distinctName(const std::string &typed,
                                       const std::vector<std::string> &taken);

} // namespace hrd::net

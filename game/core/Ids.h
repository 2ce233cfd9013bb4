#pragma once

#include <cstdint>

namespace hrd::game {

/// Names a seat's holder for the life of a room. Ids count from 0 and are never given out twice.
enum class PlayerId : std::int32_t {};

inline constexpr PlayerId nobody{-1};

inline constexpr int maxPlayers = 4;
inline constexpr int inningsPerRun = 9;

/// Small enough to type, and to be a JSON number in any language.
using Seed = std::uint32_t;

} // namespace hrd::game

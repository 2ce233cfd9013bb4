#pragma once

#include <cstdint>

namespace hrd::game {

/// Identifies a player for the life of a room. Ids count from 0 and are never given out twice.
enum class PlayerId : std::int32_t {};

inline constexpr PlayerId nobody{-1};

inline constexpr int maxPlayers = 4;

/// The length of an ordinary run, and the number of goals that content gives. To learn the length
/// of a given run, ask its RunState.
inline constexpr int standardInnings = 9;
/// Extra innings end after this one, whatever the team scores.
inline constexpr int maxInnings = 30;

/// Small enough to type, and to be a JSON number in any language.
using Seed = std::uint32_t;

} // namespace hrd::game

#pragma once

#include <algorithm>
#include <cstdint>

// Arithmetic for coins, points and counters. A result stops at a cap, and so always fits an int,
// a message and a save.
namespace hrd::game {

/// The largest total that messages and stored files may hold.
inline constexpr int maxTotal = 2'000'000'000;

[[nodiscard]] constexpr int capped(std::int64_t value)
{
    return int(std::clamp<std::int64_t>(value, -maxTotal, maxTotal));
}

/// Adds to a total that is never negative, and stops at 0 and at maxTotal.
constexpr void addCapped(int &total, std::int64_t amount)
{
    total = std::max(capped(total + amount), 0);
}

} // namespace hrd::game

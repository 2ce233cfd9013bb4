#pragma once

#include <algorithm>
#include <cstdint>

// Arithmetic for coins, points and counters. A result stops at a cap, and so always fits a message
// and a save.
namespace hrd::game {

/// The largest total, other than points, that messages and stored files may hold.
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

/// A score, a goal or a play's points.
using Points = std::int64_t;

/// No play, inning or run scores more. It is below 2^53, so that a JSON number holds it exactly.
inline constexpr Points maxPoints = 999'999'999'999'999;

constexpr void addCapped(Points &total, Points amount)
{
    total = std::clamp<Points>(total + amount, 0, maxPoints);
}

} // namespace hrd::game

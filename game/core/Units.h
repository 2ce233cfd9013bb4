#pragma once

#include <chrono>
#include <cmath>
#include <compare>
#include <cstdint>

namespace hrd::game {

using Millis = std::chrono::milliseconds;

/// A moment of game time: how long a game clock has run. `--time-scale` speeds that clock up.
using Instant = Millis;

[[nodiscard]] constexpr double toSeconds(Millis time)
{
    return std::chrono::duration<double>(time).count();
}

[[nodiscard]] inline Millis scaled(Millis time, double factor)
{
    return Millis(std::llround(double(time.count()) * factor));
}

/// A decimal held as a whole number, so that every machine stores, sends and hashes the same value.
template <int Scale, typename Raw = std::int32_t>
struct Fixed
{
    Raw raw = 0;

    [[nodiscard]] static Fixed of(double value) { return {Raw(std::llround(value * Scale))}; }
    [[nodiscard]] constexpr double value() const { return double(raw) / Scale; }
    auto operator<=>(const Fixed &) const = default;
};

using Hundredths = Fixed<100>;
using Thousandths = Fixed<1000>;

/// What a home run's feet are multiplied by.
using Mult = Fixed<100, std::int64_t>;
inline constexpr double maxMult = 1e12;

} // namespace hrd::game

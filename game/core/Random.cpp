#include "game/core/Random.h"

#include <cmath>
#include <numbers>

namespace hrd::game {

Random::Random(std::uint64_t seed)
    : m_state(seed)
{
}

Random Random::branch(std::uint64_t label) const
{
    return Random(Random(Random(m_state).next() ^ label).next());
}

// SplitMix64.
std::uint64_t Random::next()
{
    m_state += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

int Random::below(int count)
{
    return int(next() % std::uint64_t(count));
}

double Random::between(double low, double high)
{
    return low + (high - low) * double(next() >> 11U) * 0x1p-53;
}

bool Random::chance(double probability)
{
    return between(0, 1) < probability;
}

double Random::normal(double sigma)
{
    const double radius = std::sqrt(-2 * std::log(1 - between(0, 1)));
    return sigma * radius * std::cos(between(0, 2 * std::numbers::pi));
}

} // namespace hrd::game

#pragma once

#include "game/content/Perk.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hrd::game {

/// The chance that a normal error is below that many standard deviations, to within 0.01.
[[nodiscard]] inline double chanceBelow(double sigmas)
{
    const double stretched = sigmas * (0.77 + 0.18 * sigmas * sigmas);
    return 0.5 + 0.5 * stretched / std::sqrt(1 + stretched * stretched);
}

/// The probability distribution of one fact.
struct Distribution
{
    enum class Shape { Exact, YesOrNo, Even, Tail, Bell };

    Shape shape = Shape::Exact;
    double mean = 0;
    /// For Even, how far it reaches to either side. For Bell, the standard deviation. For Tail, the
    /// chance of more than 0.
    double width = 0;

    [[nodiscard]] static Distribution exactly(double value) { return {Shape::Exact, value}; }
    [[nodiscard]] static Distribution chance(double yes) { return {Shape::YesOrNo, yes}; }
    [[nodiscard]] static Distribution between(double low, double high)
    {
        return {Shape::Even, (low + high) / 2, (high - low) / 2};
    }
    /// A count from 0, each value of which is rarer than the one before.
    [[nodiscard]] static Distribution count(double mean) { return count(mean, mean / (1 + mean)); }
    [[nodiscard]] static Distribution count(double mean, double chanceOfAny)
    {
        return {Shape::Tail, mean, std::min(chanceOfAny, mean)};
    }
    [[nodiscard]] static Distribution around(double mean, double sigma)
    {
        return {Shape::Bell, mean, sigma};
    }

    [[nodiscard]] double atLeast(double value) const;
    /// The chance of a value from `low` to `high`, both included.
    [[nodiscard]] double within(double low, double high) const;
};

/// The distribution of every fact. It takes them to be independent of each other.
class FactOdds
{
public:
    [[nodiscard]] Distribution &operator[](Fact fact) { return m_spreads[std::size_t(fact)]; }
    [[nodiscard]] const Distribution &operator[](Fact fact) const
    {
        return m_spreads[std::size_t(fact)];
    }

    /// What a perk gives on average, with its item's counter at `stacks`. For a factor, that is its
    /// part above 1.
    [[nodiscard]] double expected(const Perk &perk, double stacks) const;

private:
    std::array<Distribution, factCount> m_spreads{};
};

} // namespace hrd::game

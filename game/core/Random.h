#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace hrd::game {

/// A seeded stream of numbers that is the same with every compiler and standard library.
class Random
{
public:
    explicit Random(std::uint64_t seed);

    /// An independent stream for `label`. It does not advance this stream.
    [[nodiscard]] Random branch(std::uint64_t label) const;

    [[nodiscard]] std::uint64_t next();
    /// From 0 to `count` − 1.
    [[nodiscard]] int below(int count);
    [[nodiscard]] double between(double low, double high);
    [[nodiscard]] bool chance(double probability);
    [[nodiscard]] double normal(double sigma);

    /// One of `choices`, which must not be empty, in proportion to `weightOf(choice)`.
    template <typename Range, typename Weight>
    [[nodiscard]] const auto &pick(const Range &choices, Weight weightOf)
    {
        double total = 0;
        for (const auto &choice : choices)
            total += weightOf(choice);
        double left = between(0, total);
        for (const auto &choice : choices) {
            left -= weightOf(choice);
            if (left < 0)
                return choice;
        }
        return *std::prev(std::end(choices));
    }

    /// Puts the elements of `range` in a random order.
    void shuffle(auto &&range)
    {
        for (int last = int(std::size(range)) - 1; last > 0; --last)
            std::swap(range[std::size_t(last)], range[std::size_t(below(last + 1))]);
    }

private:
    std::uint64_t m_state;
};

} // namespace hrd::game

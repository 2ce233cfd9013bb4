#include "app/coach/LagEstimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace hrd::app {

namespace {

/// Presses this close to an offset agree with it.
constexpr Millis agreement{90};

/// A trimmed mean, which resists outliers nearly as well as the median and varies less.
Millis middleOf(std::vector<Millis> values)
{
    std::ranges::sort(values);
    const auto dropped = std::ssize(values) / 5;
    return std::reduce(values.begin() + dropped, values.end() - dropped)
           / (std::ssize(values) - 2 * dropped);
}

/// For each beat that has one, the offset of its press that agrees best with `guess`.
std::vector<Millis> offsetsNear(Millis guess, Metronome metronome, std::span<const Millis> presses)
{
    std::vector<Millis> offsets;
    for (int beat = 0; beat < metronome.beats; ++beat) {
        const Millis beatTime = beat * metronome.period;
        const auto error = [&](Millis press) { return std::chrono::abs(press - beatTime - guess); };
        const auto nearest = std::ranges::min_element(presses, {}, error);
        if (error(*nearest) <= agreement)
            offsets.push_back(*nearest - beatTime);
    }
    return offsets;
}

} // namespace

Millis offBeat(Metronome metronome, Millis press)
{
    return Millis(std::lround(std::remainder(press.count(), metronome.period.count())));
}

std::optional<LagEstimate> estimateLag(Metronome metronome, std::span<const Millis> presses)
{
    std::vector<Millis> offsets;
    for (const Millis press : presses) {
        std::vector<Millis> agreeing = offsetsNear(offBeat(metronome, press), metronome, presses);
        if (agreeing.size() > offsets.size())
            offsets = std::move(agreeing);
    }
    // Someone who hammers the button hits every beat too, but wastes most of their presses.
    const int counted = int(offsets.size());
    if (8 * counted < 5 * metronome.beats || 5 * counted < 3 * int(presses.size()) || counted == 0)
        return std::nullopt;

    // The first guess may lie at the edge of the cluster, so collect again around its middle.
    offsets = offsetsNear(middleOf(offsets), metronome, presses);
    const Millis lag = middleOf(offsets);
    for (Millis &offset : offsets)
        offset = std::chrono::abs(offset - lag);
    std::ranges::sort(offsets);
    return LagEstimate{lag, offsets[offsets.size() / 2], int(offsets.size())};
}

} // namespace hrd::app

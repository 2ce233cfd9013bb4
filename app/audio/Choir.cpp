#include "app/audio/Choir.h"

#include "app/audio/Filter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hrd::app::synth {

namespace {

/// The first three resonances of the mouth, in the order of Vowel.
constexpr std::array<std::array<double, 3>, 4> formantsHz{
    {{800, 1250, 2700}, {600, 1850, 2600}, {520, 900, 2600}, {340, 800, 2400}}};

/// A voice's pitch and strength are worked out once for this many frames.
constexpr std::size_t gestureFrames = 64;

double strengthAt(const Cry &cry, double progress)
{
    const double x = std::min(progress / cry.attack, (1 - progress) / (1 - cry.attack));
    return x * (2 - x);
}

double pitchAt(const Cry &cry, double progress)
{
    return cry.hz
           * std::lerp(std::lerp(1.0, cry.rise, progress), std::lerp(cry.rise, cry.end, progress),
                       progress);
}

} // namespace

Choir::Choir(std::uint64_t seed)
    : m_random(seed)
{
}

void Choir::add(const Cry &cry)
{
    Section &section = m_sections[std::size_t(cry.vowel)][std::size_t(m_random.below(2))];
    const std::size_t start = framesIn(cry.atSeconds);
    const std::size_t gestures = framesIn(cry.seconds) / gestureFrames;
    section.buzz.resize(std::max(section.buzz.size(), start + gestures * gestureFrames));
    section.effort.resize(section.buzz.size());

    const double nearness = m_random.between(0.35, 1);
    double waver = 0;
    float phase = 0;
    for (std::size_t gesture = 0; gesture < gestures; ++gesture) {
        const double progress = double(gesture) / double(gestures);
        waver = 0.97 * waver + m_random.between(-0.008, 0.008);
        const auto step = float(2 * pitchAt(cry, progress) * (1 + waver) / sampleRateHz);
        const auto strength = float(nearness * strengthAt(cry, progress));
        const std::size_t first = start + gesture * gestureFrames;
        for (std::size_t i = first; i < first + gestureFrames; ++i) {
            phase += phase + step < 1 ? step : step - 2;
            section.buzz[i] += strength * phase;
            section.effort[i] += strength * strength;
        }
    }
}

Track Choir::sung(double breath)
{
    Track track;
    for (std::size_t vowel = 0; vowel < m_sections.size(); ++vowel) {
        double pan = -0.75;
        for (const Section &section : m_sections[vowel]) {
            // Broad, because no two people's mouths are alike.
            Filter first(formantsHz[vowel][0], 3);
            Filter second(formantsHz[vowel][1], 4);
            Filter third(formantsHz[vowel][2], 4);
            Filter distance(3800, 0.7);
            Signal voices(section.buzz.size());
            for (std::size_t i = 0; i < voices.size(); ++i) {
                const auto air = float(m_random.between(-breath, breath));
                const float throat = section.buzz[i] + air * std::sqrt(section.effort[i]);
                const float mouth = first.split(throat).middle - 0.7F * second.split(throat).middle
                                    + 0.3F * third.split(throat).middle;
                voices[i] = distance.split(mouth).low;
            }
            track.add(voices, 0, 1, std::exchange(pan, -pan));
        }
    }
    return track;
}

} // namespace hrd::app::synth

#include "app/audio/StereoBuffer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hrd::app::synth {

namespace {

/// A delay line with a low-pass filter: one path that sound takes around a room.
class Echo
{
public:
    Echo(std::size_t frames, double decaySeconds)
        : m_line(frames)
        , m_kept(float(std::pow(0.001, double(frames) / sampleRateHz / decaySeconds)))
    {
    }

    float read()
    {
        m_dulled += 0.55F * (m_line[m_at] - m_dulled);
        return m_kept * m_dulled;
    }

    void write(float sample)
    {
        m_line[m_at] = sample;
        m_at = m_at + 1 == m_line.size() ? 0 : m_at + 1;
    }

private:
    Signal m_line;
    float m_kept;
    float m_dulled = 0;
    std::size_t m_at = 0;
};

/// Primes, so that no two paths keep arriving together.
constexpr std::array<std::size_t, 8> echoFrames{743, 1013, 1297, 1601, 1931, 2333, 2741, 3299};

} // namespace

void StereoBuffer::resize(std::size_t frames)
{
    for (Signal &side : sides)
        side.resize(frames);
}

StereoBuffer &StereoBuffer::add(const Signal &signal, double atSeconds, double gain, double pan)
{
    const std::size_t start = framesIn(atSeconds);
    resize(std::max(frames(), start + signal.size()));
    const double angle = (pan + 1) * std::numbers::pi / 4;
    const auto left = float(gain * std::cos(angle));
    const auto right = float(gain * std::sin(angle));
    for (std::size_t i = 0; i < signal.size(); ++i) {
        sides[0][start + i] += left * signal[i];
        sides[1][start + i] += right * signal[i];
    }
    return *this;
}

StereoBuffer &StereoBuffer::saturate(double drive)
{
    for (Signal &side : sides) {
        for (float &sample : side)
            sample = std::tanh(float(drive) * sample);
    }
    return *this;
}

// A feedback delay network with a Householder matrix: each echo feeds all the others.
StereoBuffer &StereoBuffer::reverberate(double decaySeconds, double wet)
{
    std::vector<Echo> echoes;
    for (const std::size_t length : echoFrames)
        echoes.emplace_back(length, decaySeconds);
    resize(frames() + framesIn(decaySeconds));

    std::array<float, echoFrames.size()> heard{};
    for (std::size_t i = 0; i < frames(); ++i) {
        float sum = 0;
        for (std::size_t e = 0; e < heard.size(); ++e)
            sum += heard[e] = echoes[e].read();
        const std::array dry{sides[0][i], sides[1][i]};
        for (std::size_t e = 0; e < heard.size(); ++e) {
            echoes[e].write(dry[e % 2] + heard[e] - sum * 2 / heard.size());
            sides[e % 2][i] += float(e % 4 < 2 ? wet : -wet) / 2 * heard[e];
        }
    }
    return *this;
}

StereoBuffer &StereoBuffer::loop(double seconds)
{
    const std::size_t length = framesIn(seconds);
    for (Signal &side : sides) {
        for (std::size_t i = length; i < side.size(); ++i)
            side[i % length] += side[i];
    }
    resize(length);
    return *this;
}

} // namespace hrd::app::synth

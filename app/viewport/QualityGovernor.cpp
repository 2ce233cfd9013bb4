#include "app/viewport/QualityGovernor.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hrd::app {

namespace {

using FrameSeconds = QualityGovernor::Seconds;

/// The target frame rate, unless the screen's refresh rate is lower.
constexpr double targetHz = 60;
/// As multiples of the target's frame time: about 55 and 48 frames a second.
constexpr double fastWithin = 1.1;
constexpr double slowBeyond = 1.25;

constexpr FrameSeconds leastSampleLength{1};
constexpr std::size_t leastSampleFrames = 10;
/// The first frames of a preset compile shaders and build meshes.
constexpr int warmUpFrames = 4;
/// Another program can slow a second or two, so a verdict takes this many samples.
constexpr int samplesForVerdict = 3;

/// The mean, without the slowest tenth, so that a screen that takes long to open does not count.
FrameSeconds typicalOf(std::vector<FrameSeconds> frames)
{
    std::ranges::sort(frames);
    frames.resize(frames.size() - frames.size() / 10);
    return std::accumulate(frames.begin(), frames.end(), FrameSeconds()) / double(frames.size());
}

} // namespace

QualityGovernor::QualityGovernor(Viewport::Quality start)
    : m_quality(start)
{
    interrupt();
}

void QualityGovernor::frameShown(Time now, double refreshHz, Activity activity)
{
    const std::optional<Time> last = std::exchange(m_lastFrame, now);
    if (m_framesToSkip > 0) {
        --m_framesToSkip;
    } else if (last) {
        m_sampleLength += m_frames.emplace_back(now - *last);
    }
    if (m_sampleLength >= leastSampleLength && m_frames.size() >= leastSampleFrames) {
        m_sampleLength = {};
        judge(typicalOf(std::exchange(m_frames, {})), refreshHz, activity);
    }
    if (m_tooSlow && activity != Activity::Pitch) {
        change(-1);
        m_ceiling = m_quality;
    }
}

void QualityGovernor::interrupt()
{
    m_lastFrame.reset();
    m_frames.clear();
    m_sampleLength = {};
    m_framesToSkip = warmUpFrames;
}

void QualityGovernor::judge(Seconds typicalFrame, double refreshHz, Activity activity)
{
    const double load = typicalFrame.count() * std::clamp(refreshHz, 24.0, targetHz);
    const int samplesNeeded = std::exchange(m_onTrial, false) ? 1 : samplesForVerdict;
    m_slowSamples = load > slowBeyond ? m_slowSamples + 1 : 0;
    m_tooSlow = m_slowSamples >= samplesNeeded && m_quality != Viewport::Quality::Low;
    if (activity != Activity::Menu || !mayStillRise())
        return;
    if (load <= fastWithin) {
        change(1);
        m_onTrial = true;
    } else if (++m_samplesWithNoRoom >= samplesForVerdict) {
        m_ceiling = m_quality;
    }
}

void QualityGovernor::change(int steps)
{
    m_quality = Viewport::Quality(int(m_quality) + steps);
    m_tooSlow = false;
    m_slowSamples = 0;
    m_samplesWithNoRoom = 0;
    interrupt();
}

} // namespace hrd::app
